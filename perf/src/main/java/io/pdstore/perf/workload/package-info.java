/** What is measured: generated tables of several shapes, and the suites of queries on them. */
@NullMarked
package io.pdstore.perf.workload;

import org.jspecify.annotations.NullMarked;
