/** Races Spark on pdstore against Spark on Parquet. */
@NullMarked
package io.pdstore.perf.spark;

import org.jspecify.annotations.NullMarked;
