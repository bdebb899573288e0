/** Query results as CSV and JSON, encoded a batch at a time on the engine's threads. */
@NullMarked
package io.pdstore.formats.output;

import org.jspecify.annotations.NullMarked;
