/** Plans a scan on the driver, and runs its tasks in the executors' engines. */
@NullMarked
package io.pdstore.spark.read;

import org.jspecify.annotations.NullMarked;
