package io.pdstore.cli.program;

import java.io.IOException;

public interface Command {
    String name();

    Usage usage();

    void run(Arguments arguments, Streams streams) throws IOException;
}
