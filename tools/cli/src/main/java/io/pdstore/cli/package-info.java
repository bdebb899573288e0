/** The {@code pdstore} command: {@link io.pdstore.cli.Main} lists the commands, each a class of its own. */
@NullMarked
package io.pdstore.cli;

import org.jspecify.annotations.NullMarked;
