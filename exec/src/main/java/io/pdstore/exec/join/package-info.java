/**
 * Joins. The right side is held off heap and shared by all slots. Its keys are translated into the left side's ids, so
 * most joins are a lookup in an array, and tell the left side's scan which chunks to skip.
 */
@NullMarked
package io.pdstore.exec.join;

import org.jspecify.annotations.NullMarked;
