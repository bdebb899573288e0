/** A syntax tree to a plan: resolves names, gives types, and turns subqueries and set operations into joins. */
@NullMarked
package io.pdstore.exec.bind;

import org.jspecify.annotations.NullMarked;
