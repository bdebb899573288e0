package io.pdstore.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    @TempDir
    Path folder;

    private Path database;
    private Path file;

    @BeforeEach
    void importPets() throws IOException {
        database = folder.resolve("db");
        file = Files.writeString(folder.resolve("pets.csv"), "kind,legs\ncat,4\nhen,2\nfish,\n");
        Outcome imported =
                Outcome.of("import", database, file, "--partition-by", "kind").succeeded();
        assertThat(imported.out()).isEmpty();
        assertThat(imported.err()).contains("3 rows into pets", "BIGINT     legs", "Partitioned by kind");
    }

    private String count() {
        return Outcome.of("query", database, "SELECT count(*) AS n FROM pets")
                .succeeded()
                .out();
    }

    @Test
    void aQueryPrintsOnlyItsResult() {
        assertThat(Outcome.of("query", "--no-cache", database, "-- legs=all\nSELECT sum(legs) AS n FROM pets;"))
                .isEqualTo(new Outcome(0, "n\n6\n", ""));
        assertThat(Outcome.of("query", database, "SELECT legs FROM pets WHERE kind = 'dog'", "--timing")
                        .err())
                .contains("0 rows in", "100.0% skipped");
    }

    @Test
    void scriptsComeFromAFileOrStandardInputAndStopAtAnError() throws IOException {
        Path script = Files.writeString(folder.resolve("q.sql"), "\uFEFFSELECT ';' AS a;\nSELECT 2 AS b");
        assertThat(Outcome.of("query", database, "-f", script).succeeded().out())
                .isEqualTo("a\n;\nb\n2\n");
        Outcome.run("SELECT leg FROM pets; DROP TABLE pets", false, "query", database)
                .failed(1, "legs", "^");
        assertThat(count()).isEqualTo("n\n3\n");
        Outcome.of("query", database, "-f", folder.resolve("none.sql")).failed(1, "There is no file");
    }

    @Test
    void aQueryThatFailsAsItRunsPrintsNoHeader() {
        for (Format format : Format.values())
            Outcome.of("query", database, "SELECT kind::BIGINT FROM pets", "--format", format)
                    .failed(1, "BIGINT");
    }

    @Test
    void queriesADataFileWithoutLeavingAnything() {
        assertThat(Outcome.of("query", file, "SELECT max(legs) AS m FROM t", "--table", "t", "--null", "4"))
                .isEqualTo(new Outcome(0, "m\n2\n", ""));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("db", "pets.csv");
    }

    @Test
    void appendsReplacesCompactsAndDrops() {
        Outcome.of("import", database, file).failed(1, "--append");
        Outcome.run("dog;4\n", false, "import", database, "-", "--table", "more", "--no-header", "--delimiter", ";")
                .succeeded();
        Outcome.of("import", database, file, "--append").succeeded();
        Outcome.of("compact", database).succeeded();
        assertThat(count()).isEqualTo("n\n6\n");
        Outcome.of("import", database, file, "--replace").succeeded();
        assertThat(count()).isEqualTo("n\n3\n");
        Outcome.of("drop", database, "pets").succeeded();
        Outcome.of("drop", database, "pets").failed(1, "pets");
        assertThat(Outcome.of("info", database).succeeded().out())
                .contains("more")
                .doesNotContain("pets");
    }

    @Test
    void describesColumns() {
        assertThat(Outcome.of("info", database, "pets").succeeded().out())
                .containsPattern("legs +│ BIGINT +│ +2 │ +1 │");
    }

    @Test
    void verifyNamesADamagedFile() throws IOException {
        Outcome.of("verify", database).succeeded();
        Path largest;
        try (Stream<Path> files = Files.walk(database)) {
            largest = files.filter(Files::isRegularFile)
                    .max(Comparator.comparingLong(path -> path.toFile().length()))
                    .orElseThrow();
        }
        byte[] bytes = Files.readAllBytes(largest);
        bytes[bytes.length - 1] ^= 1;
        Files.write(largest, bytes);
        Outcome.of("verify", database).failed(1, largest.getFileName().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"query", "info", "verify", "compact"})
    void aMissingDatabaseIsNotCreated(String command) {
        Outcome.of(command, folder.resolve("typo")).failed(1, "There is no database");
        assertThat(folder.resolve("typo")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            quary DB                          | no command 'quary'
            query                             | DB is missing
            import DB                         | FILE is missing
            query DB SELECT 1                 | one argument too many
            query DB --fromat csv             | no option --fromat
            query DB --format                 | --format needs a value
            query DB --format xml             | no format 'xml'
            query DB --threads 0              | --threads
            query DB --threads 99999          | --threads
            query DB --memory much            | not a size
            query DB x -f y                   | exclude each other
            query DB x --delimiter ;          | for a data file
            import DB x --append --replace    | exclude each other
            import DB x --encoding klingon    | --encoding
            """)
    void aWrongCallExitsWithTwo(String call, String message) {
        Outcome.of(Stream.of(call.split(" "))
                        .map(word -> word.equals("DB") ? database : word)
                        .toArray())
                .failed(2, message);
    }

    @Test
    void everyCommandHasHelp() {
        for (Command command : Main.PROGRAM.commands()) {
            assertThat(Outcome.of("--help").succeeded().out()).contains(command.name());
            assertThat(Outcome.of(command.name(), "--help").succeeded().out())
                    .startsWith("Usage: pdstore " + command.name());
        }
    }

    @Test
    void theDemoReplacesOnlyItsOwnDatabase() {
        Outcome.of("demo", database, "--rows", 100).failed(1, "did not make");
        for (int run = 0; run < 2; run++)
            assertThat(Outcome.of("demo", folder.resolve("demo"), "--rows", 500)
                            .succeeded()
                            .out())
                    .contains("US", ".example");
    }

    @Test
    void everyTrainingCommandSucceeds() throws IOException {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Streams streams = new Streams(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintStream(err, true, UTF_8),
                false,
                false,
                false,
                0);
        assertThat(Training.exercise(500, streams))
                .as(() -> err.toString(UTF_8))
                .isZero();
    }
}
