/** Turns batches of rows into finished segments. It takes no lock and commits nothing, so any process may do it. */
@NullMarked
package io.pdstore.storage.build;

import org.jspecify.annotations.NullMarked;
