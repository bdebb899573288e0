/** JMH benchmarks. All report the time of one operation, so lower is better. */
@NullMarked
package io.pdstore.perf.jmh;

import org.jspecify.annotations.NullMarked;
