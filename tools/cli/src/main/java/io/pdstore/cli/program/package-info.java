/** What any command-line program needs: commands, their options, the standard streams and exit statuses. */
@NullMarked
package io.pdstore.cli.program;

import org.jspecify.annotations.NullMarked;
