/** Rows held off heap between stages. It is all the job's memory, so past the budget it lies on disk. */
@NullMarked
package io.pdstore.exec.spool;

import org.jspecify.annotations.NullMarked;
