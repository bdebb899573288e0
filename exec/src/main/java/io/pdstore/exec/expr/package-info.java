/** Compiles expressions into evaluators and predicates that work on batches, and on dictionaries where they can. */
@NullMarked
package io.pdstore.exec.expr;

import org.jspecify.annotations.NullMarked;
