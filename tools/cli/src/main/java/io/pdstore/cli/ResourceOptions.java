package io.pdstore.cli;

import io.pdstore.Settings;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Usage;
import org.apache.commons.cli.Option;

/** The options that limit what a command may use. */
final class ResourceOptions {
    static final Option THREADS = Usage.valued("threads", "N", "Use this many threads (default: one per core)");
    static final Option MEMORY = Usage.valued("memory", "SIZE", "Work within this much memory, such as 1g or 256m");

    private ResourceOptions() {}

    static Settings settings(Arguments arguments) {
        Settings defaults = Settings.defaults();
        Settings settings = arguments
                .value(MEMORY, text -> defaults.withMemoryBytes(Settings.parseBytes(text)))
                .orElse(defaults);
        return arguments
                .value(THREADS, text -> settings.withThreads(Arguments.count(text)))
                .orElse(settings);
    }
}
