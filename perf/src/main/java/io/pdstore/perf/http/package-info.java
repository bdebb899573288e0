/** Load on the HTTP door, over loopback. */
@NullMarked
package io.pdstore.perf.http;

import org.jspecify.annotations.NullMarked;
