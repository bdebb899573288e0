/** Reads delimited text: finds its dialect and header, cuts it between rows, and splits rows into columns. */
@NullMarked
package io.pdstore.formats.csv;

import org.jspecify.annotations.NullMarked;
