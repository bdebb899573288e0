/** Runs a job's stages on the engine's threads. */
@NullMarked
package io.pdstore.exec.schedule;

import org.jspecify.annotations.NullMarked;
