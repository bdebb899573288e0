/** Tables on disk. This package is the API, which starts at {@link io.pdstore.storage.Store}; those below it are internal. */
@NullMarked
package io.pdstore.storage;

import org.jspecify.annotations.NullMarked;
