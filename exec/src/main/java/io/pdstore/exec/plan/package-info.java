/** What a query computes: typed expressions and relational operators, as immutable trees. */
@NullMarked
package io.pdstore.exec.plan;

import org.jspecify.annotations.NullMarked;
