/** The inner loops, each in a SIMD form and a scalar twin. The only package that uses the Vector API. */
@NullMarked
package io.pdstore.codec.kernel;

import org.jspecify.annotations.NullMarked;
