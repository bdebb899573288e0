/** A column as it is stored: its header, its chunks, and their readers and writers. */
@NullMarked
package io.pdstore.storage.column;

import org.jspecify.annotations.NullMarked;
