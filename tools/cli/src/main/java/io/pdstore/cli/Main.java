package io.pdstore.cli;

import io.pdstore.cli.program.Program;
import io.pdstore.cli.program.Streams;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

public final class Main {
    static final Program PROGRAM = new Program(
            "pdstore",
            List.of(
                    new DemoCommand(),
                    new ImportCommand(),
                    new QueryCommand(),
                    new ServeCommand(),
                    new InfoCommand(),
                    new VerifyCommand(),
                    new CompactCommand(),
                    new DropCommand(),
                    new JobsCommand()));

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        String cache = System.getProperty("pdstore.train");
        if (cache != null) {
            Training.run(Path.of(cache));
            return;
        }
        int status = PROGRAM.run(Streams.ofProcess(), arguments);
        // System.exit first sets up a logger, which takes longer than a small query.
        if (status != Program.SUCCESS) System.exit(status);
    }
}
