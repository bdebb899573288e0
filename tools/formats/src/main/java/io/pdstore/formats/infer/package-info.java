/** Gives each column the first type that all its values fit without loss, and converts the values to it. */
@NullMarked
package io.pdstore.formats.infer;

import org.jspecify.annotations.NullMarked;
