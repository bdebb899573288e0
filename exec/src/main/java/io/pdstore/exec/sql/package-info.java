/** SQL text to a syntax tree, by recursive descent. Knows nothing of tables or of what a function does. */
@NullMarked
package io.pdstore.exec.sql;

import org.jspecify.annotations.NullMarked;
