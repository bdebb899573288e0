/** Turns a plan into sources, running the stages that must finish first, and hands the rows out in order. */
@NullMarked
package io.pdstore.exec.run;

import org.jspecify.annotations.NullMarked;
