/** Off-heap memory under one budget, with temporary files taking what does not fit. */
@NullMarked
package io.pdstore.codec.memory;

import org.jspecify.annotations.NullMarked;
