/** Holds incoming values off heap until all are there, and then turns them into dictionaries and global ids. */
@NullMarked
package io.pdstore.storage.stage;

import org.jspecify.annotations.NullMarked;
