/** The memory and threads that a write works with. */
@NullMarked
package io.pdstore.storage.work;

import org.jspecify.annotations.NullMarked;
