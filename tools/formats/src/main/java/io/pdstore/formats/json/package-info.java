/** Reads JSON Lines and arrays of objects: nested objects become dotted columns, and lists become arrays. */
@NullMarked
package io.pdstore.formats.json;

import org.jspecify.annotations.NullMarked;
