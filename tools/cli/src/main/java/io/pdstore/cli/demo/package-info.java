/** Made-up data for {@code pdstore demo} and the benchmarks. */
@NullMarked
package io.pdstore.cli.demo;

import org.jspecify.annotations.NullMarked;
