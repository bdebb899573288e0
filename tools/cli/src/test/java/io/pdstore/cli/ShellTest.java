package io.pdstore.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.Database;
import io.pdstore.cli.program.Streams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShellTest {
    @TempDir
    Path folder;

    private Outcome type(String keys) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Streams streams = new Streams(
                InputStream.nullInputStream(), out, new PrintStream(err, true, UTF_8), true, false, false, 0);
        try (Database database = Database.open(folder.resolve("db"));
                Terminal terminal = new DumbTerminal(
                        "test",
                        "ansi",
                        new ByteArrayInputStream(keys.getBytes(UTF_8)),
                        OutputStream.nullOutputStream(),
                        UTF_8)) {
            new Shell(database, new Session(database, streams), streams).converse(terminal, folder.resolve("history"));
        }
        return new Outcome(0, out.toString(UTF_8), err.toString(UTF_8));
    }

    @Test
    void readsStatementsOverLinesAndGoesOnAfterErrors() throws IOException {
        Outcome outcome = type(
                "SELECT 'a;\n!!\\'\nAS s;\nSELEC;\n.format xml\n.format jsonl\nSELECT 1 AS n;\n.quit\nSELECT 2;\n");
        assertThat(outcome.out()).isEqualTo("s\n\"a;\n!!\\\"\n{\"n\":1}\n");
        assertThat(outcome.err()).contains("SELEC", "no format 'xml'");
    }

    @Test
    void completesTablesColumnsAndFunctions() throws IOException {
        Outcome outcome = type(
                "CREATE TABLE zebras AS SELECT 'ab' AS \"stripe count\", 7 AS quickness;\nSELECT quick\t AS a, uppe\t\"stripe\t) AS b FROM zeb\t;\n");
        assertThat(outcome.out()).as(outcome.err()).isEqualTo("a,b\n7,AB\n");
    }

    @Test
    void remembersStatementsBetweenRuns() throws IOException {
        type("SELECT 5 AS n;\n");
        assertThat(type("\020\n").out()).isEqualTo("n\n5\n");
    }
}
