package io.pdstore.cli;

import io.pdstore.Database;
import io.pdstore.cli.program.Streams;
import io.pdstore.codec.PdStoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** Reads statements from a terminal, with history and completion, until the input ends. */
record Shell(Database database, Session session, Streams streams) {
    private static final String HELP = """
            End a statement with a semicolon. Tab completes names, and Ctrl-C stops a query.
              .tables         List the tables; DESCRIBE TABLE; lists the columns of one
              .format NAME    Print results as %s
              .timing         Turn the report of time and rows scanned on or off
              .quit           Leave, as Ctrl-D does""".formatted(Format.NAMES);

    static void run(Database database, Session session, Streams streams) throws IOException {
        // Results may be redirected to a file while the prompt stays on the screen.
        try (Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .systemOutput(TerminalBuilder.SystemOutput.SysErrOrSysOut)
                .dumb(true)
                .build()) {
            new Shell(database, session, streams).converse(terminal, historyFile());
        }
    }

    /** Statements quote the data, so their history is for the user's eyes only. */
    private static @Nullable Path historyFile() {
        Path file = Path.of(System.getenv().getOrDefault("HOME", "."), ".pdstore_history");
        try {
            if (Files.exists(file)) return file;
            return Files.createFile(
                    file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        } catch (IOException _) {
            return null;
        }
    }

    void converse(Terminal terminal, @Nullable Path history) {
        LineReader reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(new ShellParser())
                .completer(new ShellCompleter(database))
                .variable(LineReader.HISTORY_FILE, history)
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "    ...> ")
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.INSERT_TAB, true)
                .build();
        terminal.handle(Terminal.Signal.INT, _ -> session.cancel());
        streams.tell("End a statement with a semicolon. Type .help for help.");
        while (true) {
            try {
                String input = reader.readLine("pdstore> ").strip();
                if (input.equals(".quit") || input.equals(".exit")) return;
                if (streams.outIsTerminal()) session.width = terminal.getColumns();
                if (input.startsWith(".")) obey(input.split("[\\s;]+"));
                else session.runScript(input);
            } catch (UserInterruptException _) {
                // Ctrl-C drops the line being typed.
            } catch (EndOfFileException _) {
                return;
            } catch (PdStoreException failure) {
                streams.tell(String.valueOf(failure.getMessage()));
            }
        }
    }

    private void obey(String[] words) {
        switch (words[0]) {
            case ".tables" -> session.runScript("SHOW TABLES");
            case ".format" -> session.format = Format.named(words.length > 1 ? words[1] : "");
            case ".timing" -> {
                session.timing = words.length > 1 ? words[1].equals("on") : !session.timing;
                streams.tell("Timing is " + (session.timing ? "on" : "off"));
            }
            case ".help" -> streams.tell(HELP);
            default -> streams.tell("There is no command " + words[0] + "; .help lists them");
        }
    }
}
