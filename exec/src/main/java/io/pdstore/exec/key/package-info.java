/** The keys of groups and joins: packed into as few integers as possible, hashed, and numbered. */
@NullMarked
package io.pdstore.exec.key;

import org.jspecify.annotations.NullMarked;
