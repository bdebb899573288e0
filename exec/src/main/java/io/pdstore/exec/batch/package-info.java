/** How rows travel between operators: in batches with lazy columns, from sources that are read in parallel parts. */
@NullMarked
package io.pdstore.exec.batch;

import org.jspecify.annotations.NullMarked;
