/** What reading and writing share: where a table is, the engine of this process, and the two systems' types. */
@NullMarked
package io.pdstore.spark.table;

import org.jspecify.annotations.NullMarked;
