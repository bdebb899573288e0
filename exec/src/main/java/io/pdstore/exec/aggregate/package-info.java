/**
 * GROUP BY. Every aggregate is broken into lanes, arrays of partial results that can be merged. Each slot fills lanes of
 * its own, indexed by id where it can; if there are many groups, they are partitioned and merged in parallel.
 */
@NullMarked
package io.pdstore.exec.aggregate;

import org.jspecify.annotations.NullMarked;
