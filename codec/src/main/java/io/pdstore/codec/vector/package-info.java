/** Batches of values of one column, in primitive arrays: what readers produce and operators consume. */
@NullMarked
package io.pdstore.codec.vector;

import org.jspecify.annotations.NullMarked;
