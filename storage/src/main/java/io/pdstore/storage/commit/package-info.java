/** Makes one table of its old contents and newly built parts, and commits it under the table's lock. */
@NullMarked
package io.pdstore.storage.commit;

import org.jspecify.annotations.NullMarked;
