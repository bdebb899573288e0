/** Files as bytes: headers, checksums, appending and mapping. */
@NullMarked
package io.pdstore.storage.file;

import org.jspecify.annotations.NullMarked;
