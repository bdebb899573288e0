/** Arithmetic on integers, decimals and doubles. Overflow is an {@link java.lang.ArithmeticException}. */
@NullMarked
package io.pdstore.exec.function.number;

import org.jspecify.annotations.NullMarked;
