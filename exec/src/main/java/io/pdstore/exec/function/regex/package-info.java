/**
 * Regular expressions in RE2's syntax, matched on UTF-8 bytes in linear time. SafeRE can match them all. Common
 * patterns first go to a quicker backtracker, which hands a string over to SafeRE once it has used up a linear budget.
 */
@NullMarked
package io.pdstore.exec.function.regex;

import org.jspecify.annotations.NullMarked;
