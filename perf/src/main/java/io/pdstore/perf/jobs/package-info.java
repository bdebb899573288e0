/** Measures how the engine shares itself among concurrent jobs. */
@NullMarked
package io.pdstore.perf.jobs;

import org.jspecify.annotations.NullMarked;
