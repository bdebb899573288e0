/** Work on arrays as they are held: elements one after another in {@link io.pdstore.codec.value.OrderedBytes}. */
@NullMarked
package io.pdstore.exec.function.array;

import org.jspecify.annotations.NullMarked;
