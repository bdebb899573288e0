/** The regression gate: the JMH suite on a base commit and on the working tree, in turn. */
@NullMarked
package io.pdstore.perf.gate;

import org.jspecify.annotations.NullMarked;
