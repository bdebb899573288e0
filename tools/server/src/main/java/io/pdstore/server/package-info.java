/** The HTTP door: a JSON API over one open database, and the pages (in this package's resources) that use it. */
@NullMarked
package io.pdstore.server;

import org.jspecify.annotations.NullMarked;
