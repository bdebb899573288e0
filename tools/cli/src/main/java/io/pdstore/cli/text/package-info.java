/** Text for people to read: aligned tables, sizes and durations, and values made safe for a terminal. */
@NullMarked
package io.pdstore.cli.text;

import org.jspecify.annotations.NullMarked;
