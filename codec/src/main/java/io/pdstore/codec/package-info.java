/** Values to bytes and back. Knows nothing of files or tables. */
@NullMarked
package io.pdstore.codec;

import org.jspecify.annotations.NullMarked;
