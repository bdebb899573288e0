/** The proleptic Gregorian calendar in UTC, on days and microseconds since 1970. */
@NullMarked
package io.pdstore.exec.function.time;

import org.jspecify.annotations.NullMarked;
