/** Admits jobs, shares the engine's slots among them, and runs their stages. */
@NullMarked
package io.pdstore.exec.schedule;

import org.jspecify.annotations.NullMarked;
