/** Benchmarks, behind the script {@code perf/run}. */
@NullMarked
package io.pdstore.perf;

import org.jspecify.annotations.NullMarked;
