/** Compares and sorts the rows of vectors on the heap, through longs that stand for their keys. */
@NullMarked
package io.pdstore.exec.order;

import org.jspecify.annotations.NullMarked;
