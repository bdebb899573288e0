/** Times pdstore beside DuckDB and ClickHouse, and checks its answers against DuckDB's. */
@NullMarked
package io.pdstore.perf.compare;

import org.jspecify.annotations.NullMarked;
