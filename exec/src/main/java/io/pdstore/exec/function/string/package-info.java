/** Searching, cutting and rewriting strings as UTF-8 bytes. */
@NullMarked
package io.pdstore.exec.function.string;

import org.jspecify.annotations.NullMarked;
