/** Numbers, times and intervals to and from their text, on UTF-8 bytes. */
@NullMarked
package io.pdstore.exec.function.text;

import org.jspecify.annotations.NullMarked;
