/** Where Apache Spark finds pdstore: the data source and the catalog. The packages below this one are internal. */
@NullMarked
package io.pdstore.spark;

import org.jspecify.annotations.NullMarked;
