/** From names on a command line to blocks of UTF-8: folders, globs, pipes, compression and encodings. */
@NullMarked
package io.pdstore.formats.input;

import org.jspecify.annotations.NullMarked;
