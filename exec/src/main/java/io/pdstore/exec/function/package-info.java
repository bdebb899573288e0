/**
 * SQL's scalar functions, operators, casts and aggregates: which arguments each takes, the type it gives, and its code.
 * The sub-packages hold the algorithms, and know nothing of expressions.
 */
@NullMarked
package io.pdstore.exec.function;

import org.jspecify.annotations.NullMarked;
