/** Decides which rows share a chunk and in what order, and writes them so. It works on ids alone. */
@NullMarked
package io.pdstore.storage.layout;

import org.jspecify.annotations.NullMarked;
