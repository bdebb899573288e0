/** Global dictionaries: which kind a column gets, and how the stored kinds are written and merged. */
@NullMarked
package io.pdstore.storage.dictionary;

import org.jspecify.annotations.NullMarked;
