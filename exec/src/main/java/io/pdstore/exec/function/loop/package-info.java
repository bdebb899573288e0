/** The loops over a batch that functions share, so that each function says only what happens to one row. */
@NullMarked
package io.pdstore.exec.function.loop;

import org.jspecify.annotations.NullMarked;
