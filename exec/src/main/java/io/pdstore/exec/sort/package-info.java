/** ORDER BY: the first rows through a threshold, or all rows through range partitions. */
@NullMarked
package io.pdstore.exec.sort;

import org.jspecify.annotations.NullMarked;
