/** Rules that rewrite a plan into one with the same rows that runs faster. {@link io.pdstore.exec.optimize.Optimizer} gives their order. */
@NullMarked
package io.pdstore.exec.optimize;

import org.jspecify.annotations.NullMarked;
