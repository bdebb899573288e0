/** Keeps work from one query for later ones: selections and partial results per chunk, and stored virtual columns. */
@NullMarked
package io.pdstore.exec.cache;

import org.jspecify.annotations.NullMarked;
