package io.pdstore.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

/** Random files, read in blocks so small that a cut falls at every kind of place. */
class ReaderFuzzTest extends ImportFixture {
    @BeforeProperty
    void openDatabase() throws IOException {
        open();
    }

    @AfterProperty
    void closeDatabase() throws IOException {
        close();
    }

    private static String pieces(Random random, int most, String... alphabet) {
        return random.ints(random.nextInt(most + 1), 0, alphabet.length)
                .mapToObj(i -> alphabet[i])
                .collect(Collectors.joining());
    }

    @Property(tries = 60, seed = "1")
    void csvReadsAsFastCsvReadsIt(@ForAll Random random) throws IOException {
        char delimiter = ",;|".charAt(random.nextInt(3));
        int width = 2 + random.nextInt(4);
        StringWriter text = new StringWriter();
        LineDelimiter lineEnd =
                List.of(LineDelimiter.LF, LineDelimiter.CRLF, LineDelimiter.CR).get(random.nextInt(3));
        try (CsvWriter writer = CsvWriter.builder()
                .fieldSeparator(delimiter)
                .lineDelimiter(lineEnd)
                .build(text)) {
            writer.writeRecord(IntStream.range(0, width).mapToObj(i -> "c" + i).toList());
            for (int rows = 1 + random.nextInt(40); rows > 0; rows--) {
                writer.writeRecord(Stream.generate(
                                () -> pieces(random, 5, "\"", ",", ";", "|", "\n", "\r", "é", "🚀", "word".repeat(9))
                                        + "x" + pieces(random, 2, "\"", "\r", "\n"))
                        .limit(width)
                        .toList());
            }
        }
        List<String> expected = CsvReader.builder().fieldSeparator(delimiter).ofCsvRecord(text.toString()).stream()
                .skip(1)
                .map(row -> String.join("|", row.getFields()))
                .toList();
        List<String> rows = load(
                "t.csv",
                text.toString(),
                importer -> importer.delimiter("" + delimiter).blockBytes(1 + random.nextInt(200)));
        assertThat(rows.subList(1, rows.size())).isEqualTo(expected);
    }

    @Property(tries = 100, seed = "2")
    void noiseReadsTheSameWhereverItIsCut(@ForAll Random random) {
        String delimiter = random.nextBoolean() ? "\t" : ",";
        String start = ("a,b\n" + "x,1\n".repeat(3)).replace(",", delimiter);
        String text = start + pieces(random, 80, delimiter, delimiter, "\"", "\"", "\n", "\n", "\r\n", "x", "1", " ");
        Consumer<Importer> options = importer -> importer.delimiter(delimiter).header(true);
        assertThat(outcome("t.csv", text, options, 16 + random.nextInt(30)))
                .as(text)
                .isEqualTo(outcome("t.csv", text, options, 4096));
    }

    @Property(tries = 60, seed = "3")
    void jsonReadsTheSameWhereverItIsCut(@ForAll Random random) {
        StringBuilder text = new StringBuilder("{\"id\":0}\n");
        for (int rows = random.nextInt(30); rows > 0; rows--) {
            String row = object(random, 3);
            text.append(random.nextInt(15) == 0 ? row.substring(0, random.nextInt(row.length())) : row)
                    .append('\n');
        }
        assertThat(outcome("t.jsonl", text.toString(), _ -> {}, 1 + random.nextInt(60)))
                .as(text.toString())
                .isEqualTo(outcome("t.jsonl", text.toString(), _ -> {}, 1 << 16));
    }

    private static String object(Random random, int depth) {
        return Stream.of("a", "b", "c")
                .filter(_ -> random.nextBoolean())
                .map(key -> "\"" + key + "\":" + value(random, depth - 1))
                .collect(Collectors.joining(",", "{", "}"));
    }

    private static String value(Random random, int depth) {
        return switch (random.nextInt(depth > 0 ? 12 : 4)) {
            case 0 -> "null";
            case 1, 2 -> Integer.toString(random.nextInt(100));
            case 3 -> random.nextBoolean() ? "0.5" : "\"}\\n{\"";
            case 4 ->
                Stream.generate(() -> value(random, depth - 1))
                        .limit(random.nextInt(3))
                        .collect(Collectors.joining(",", "[", "]"));
            default -> object(random, depth);
        };
    }

    /** The columns in any order, and the bad rows. */
    private List<Object> outcome(String name, String text, Consumer<Importer> options, int blockBytes) {
        Path saved = folder.resolve("bad" + imports);
        List<String> rows = load(
                name,
                text,
                options.andThen(importer -> importer.skipBadRows(saved).blockBytes(blockBytes)));
        Set<List<String>> columns = IntStream.range(0, summary.columns().size())
                .mapToObj(i -> rows.stream().map(row -> row.split("\\|", -1)[i]).toList())
                .collect(Collectors.toSet());
        return List.of(columns, Files.exists(saved) ? contentOf(saved.toFile()) : "");
    }

    @Property(tries = 60, seed = "4")
    void numbersComeBackEqual(@ForAll Random random) {
        int digits = 1 + random.nextInt(140);
        int scales = 1 + random.nextInt(25);
        List<String> numbers = Stream.generate(() -> switch (digits % 3) {
                    case 0 -> Double.toString(random.nextGaussian() * Math.pow(10, random.nextInt(scales)));
                    case 1 -> new BigInteger(digits, random).negate().toString();
                    default -> new BigDecimal(new BigInteger(digits, random), random.nextInt(scales)).toString();
                })
                .limit(20)
                .toList();
        List<String> rows = load("t.csv", "n\n" + String.join("\n", numbers), importer -> importer.blockBytes(16));
        if (digits % 3 == 0) assertThat(rows.getFirst()).isEqualTo("n DOUBLE");
        for (int i = 0; i < numbers.size(); i++)
            assertThat(new BigDecimal(rows.get(i + 1))).isEqualByComparingTo(numbers.get(i));
    }
}
