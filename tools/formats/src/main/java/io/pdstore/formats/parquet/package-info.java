/** Reads Parquet through Hardwood: structs become dotted columns, and lists and maps become arrays. */
@NullMarked
package io.pdstore.formats.parquet;

import org.jspecify.annotations.NullMarked;
