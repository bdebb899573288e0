/**
 * The JDBC driver. JDBC's interfaces are wide, so each is built up in layers: abstract classes hold the constant answers
 * and refusals, and the {@code Pd} class on top of them does the work.
 */
@NullMarked
package io.pdstore.jdbc;

import org.jspecify.annotations.NullMarked;
