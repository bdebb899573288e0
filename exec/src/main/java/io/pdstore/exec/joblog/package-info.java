/** Keeps a record of every job on disk, shows it in SQL, and explains why one job was slower than another. */
@NullMarked
package io.pdstore.exec.joblog;

import org.jspecify.annotations.NullMarked;
