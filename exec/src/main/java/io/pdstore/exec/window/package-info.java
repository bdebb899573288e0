/**
 * Window functions. The input is sorted and held off heap, and any stretch of it can then be computed on its own, so one
 * huge partition is as parallel, and as frugal, as many small ones. Positions count the sorted rows from 0.
 */
@NullMarked
package io.pdstore.exec.window;

import org.jspecify.annotations.NullMarked;
