/** Reads a stored table chunk by chunk, skipping what its dictionaries rule out. */
@NullMarked
package io.pdstore.exec.scan;

import org.jspecify.annotations.NullMarked;
