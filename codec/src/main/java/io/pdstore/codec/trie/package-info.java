/** The global dictionary of a column of strings or other bytes, as a compressed trie that is read in place. */
@NullMarked
package io.pdstore.codec.trie;

import org.jspecify.annotations.NullMarked;
