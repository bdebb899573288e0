package io.pdstore.cli;

import io.pdstore.Units;
import io.pdstore.cli.program.Streams;
import io.pdstore.formats.ImportSummary;
import io.pdstore.formats.Importer;
import java.io.PrintStream;
import java.util.List;

/** Shows on a terminal how far an import is, and wipes itself when that ends. */
final class ProgressBar {
    private static final int CELLS = 30;
    private static final long NANOS_BETWEEN_DRAWINGS = 100_000_000;
    private static final String WIPE_LINE = "\r\033[K";

    private final PrintStream terminal;
    private long drawnAt = System.nanoTime();

    private ProgressBar(PrintStream terminal) {
        this.terminal = terminal;
    }

    static ImportSummary run(Importer importer, List<String> inputs, Streams streams) {
        if (!streams.errIsTerminal()) return importer.run(inputs);
        try {
            return importer.progress(new ProgressBar(streams.err())::report).run(inputs);
        } finally {
            streams.err().print(WIPE_LINE);
        }
    }

    private void report(long doneBytes, long totalBytes, long rows) {
        boolean allRead = doneBytes == totalBytes;
        if (System.nanoTime() - drawnAt < NANOS_BETWEEN_DRAWINGS && !allRead) return;
        drawnAt = System.nanoTime();
        String counts = Units.bytes(doneBytes) + ", " + Units.count(rows, "row") + (allRead ? ", writing" : "");
        if (totalBytes > 0) {
            int filled = Math.clamp(CELLS * doneBytes / totalBytes, 0, CELLS);
            counts = "█".repeat(filled) + "░".repeat(CELLS - filled) + " " + counts;
        }
        terminal.print(WIPE_LINE + counts);
    }
}
