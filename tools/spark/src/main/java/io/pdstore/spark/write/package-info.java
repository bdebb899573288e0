/** Builds segments in the tasks, and commits them once on the driver. */
@NullMarked
package io.pdstore.spark.write;

import org.jspecify.annotations.NullMarked;
