/** pdstore's Java API: open a {@link io.pdstore.Database} and query it. All other packages of this module are internal. */
@NullMarked
package io.pdstore;

import org.jspecify.annotations.NullMarked;
