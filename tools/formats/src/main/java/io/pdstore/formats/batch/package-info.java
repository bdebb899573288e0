/** What every format's reader delivers: batches of named columns, and the rows that it could not read. */
@NullMarked
package io.pdstore.formats.batch;

import org.jspecify.annotations.NullMarked;
