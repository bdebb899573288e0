package io.pdstore.perf.workload;

import io.pdstore.cli.demo.CsvTable;
import io.pdstore.cli.demo.Draws;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * Tables unlike a web log. All are named {@code t} and have the same columns, so one set of suites runs on each:
 * {@code id} is unique; {@code small}, {@code medium} and {@code large} are keys with few, thousands and very many
 * values; {@code n} is an integer with NULLs, {@code x} a double and {@code ts} a timestamp.
 */
public enum Shape implements Workload {
    /** Shows the fixed cost of a query. */
    FEW_ROWS(5_000, ""),
    /** The keys are integers, so dictionaries save nothing. */
    NUMBERS(10_000_000, "small,medium"),
    /** The large key is a long path that seldom repeats, and the file is sorted by it. */
    LONG_STRINGS(3_000_000, "large"),
    /** All columns are uniform and independent, so no chunk can be skipped. */
    NO_KEY(5_000_000, ""),
    /** One value of each key has nine rows in ten. */
    SKEW(5_000_000, "small,medium");

    private final String keys;
    private final int usualRows;

    Shape(int usualRows, String keys) {
        this.keys = keys;
        this.usualRows = usualRows;
    }

    @Override
    public int usualRows() {
        return usualRows;
    }

    @Override
    public List<String> suites() {
        return this == NUMBERS
                ? List.of("aggregates", "operators", "numbers", "results")
                : List.of("aggregates", "operators", "numbers", "strings", "results");
    }

    @Override
    public List<Source> sources(Path folder, int rows) throws IOException {
        return List.of(Source.generated(
                folder,
                new CsvTable("t", keys.isEmpty() ? List.of() : List.of(keys.split(",")), out -> write(rows, out)),
                Map.of()));
    }

    private void write(int rows, Writer out) throws IOException {
        out.write("id,small,medium,large,n,x,ts\n");
        Draws draws = new Draws(name(), 0);
        for (int row = 0; row < rows; row++) {
            String large = this == LONG_STRINGS ? path(draws.oneIn(20) ? row & ~1 : row) : key(draws, 1 + rows / 3, 3);
            Instant time = Instant.ofEpochSecond(1_750_000_000L + draws.below(400 * 86_400));
            out.write(row + "," + key(draws, 12, 1) + "," + key(draws, 4_000, 1) + "," + large
                    + "," + (draws.oneIn(30) ? "" : draws.around(300)) + "," + draws.below(10_000_000) / 1000.0
                    + "," + time.toString().substring(0, 19).replace('T', ' ') + "\n");
        }
    }

    private String key(Draws draws, int values, int words) {
        int value = this != SKEW ? draws.below(values) : draws.oneIn(10) ? draws.skewed(values) : 0;
        if (this == NUMBERS) return String.valueOf(value * 7919L);
        return words == 1
                ? Draws.word(value)
                : Draws.word(value % 97) + "/" + Draws.word(value % 1009) + "/" + Draws.word(value);
    }

    private static String path(int number) {
        Draws traits = new Draws("path", number);
        String digits = String.valueOf(10_000_000_000L + number);
        return "warehouse/archive/shelf-" + digits.substring(1, 7) + "/box-" + digits.substring(7) + "/"
                + Draws.word(traits.skewed(50_000)) + "/" + Draws.word(traits.below(50_000)) + "-"
                + Long.toHexString(traits.id()) + ".attachment.json";
    }
}
