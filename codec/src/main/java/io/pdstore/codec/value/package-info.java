/** The SQL types, and how a single value of each is held in a long or in bytes. */
@NullMarked
package io.pdstore.codec.value;

import org.jspecify.annotations.NullMarked;
