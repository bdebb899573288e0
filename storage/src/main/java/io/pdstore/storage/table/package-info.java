/** Which files make up a table, how they are found, and how one state replaces another. */
@NullMarked
package io.pdstore.storage.table;

import org.jspecify.annotations.NullMarked;
