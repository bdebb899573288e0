/** Blocks of stored bytes: sequences of integers in their smallest layout, and Zstd compression. */
@NullMarked
package io.pdstore.codec.block;

import org.jspecify.annotations.NullMarked;
