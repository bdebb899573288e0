/** Imports files into tables. {@link io.pdstore.formats.Importer} is the way in; the packages below are internal. */
@NullMarked
package io.pdstore.formats;

import org.jspecify.annotations.NullMarked;
