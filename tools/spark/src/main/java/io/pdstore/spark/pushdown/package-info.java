/** Turns the part of a Spark query that means the same in both systems into pdstore's SQL. */
@NullMarked
package io.pdstore.spark.pushdown;

import org.jspecify.annotations.NullMarked;
