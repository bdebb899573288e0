package io.pdstore.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatTest {
    private static final String SQL = """
            SELECT * FROM (VALUES (1, 'a,"b"', 1.50, TIMESTAMP '2026-03-01 10:00:00.5', ['x', NULL]), (20, '', NULL, NULL, NULL),
                (NULL, '天気|<b>' || chr(10), -2.25, NULL, [])) v(n, s, d, t, l)""";

    @TempDir
    Path database;

    private String output(String sql, String format) {
        return Outcome.of("query", database, sql, "--format", format)
                .succeeded()
                .out();
    }

    @Test
    void csvAndTsvTellNullFromEmpty() {
        assertThat(output(SQL, "csv")).isEqualTo("""
                n,s,d,t,l
                1,"a,""b""\",1.50,2026-03-01 10:00:00.5,"[x, NULL]"
                20,"",,,
                ,"天気|<b>
                ",-2.25,,[]
                """);
        assertThat(output("SELECT 'a,b' AS \"x\"\"\", 'a' || chr(9) AS y", "tsv"))
                .isEqualTo("\"x\"\"\"\ty\na,b\t\"a\t\"\n");
    }

    @Test
    void jsonKeepsTypes() {
        String rows = """
                {"n":1,"s":"a,\\"b\\"","d":1.50,"t":"2026-03-01 10:00:00.5","l":["x",null]}
                {"n":20,"s":"","d":null,"t":null,"l":null}
                {"n":null,"s":"天気|<b>\\n","d":-2.25,"t":null,"l":[]}""";
        assertThat(output(SQL, "jsonl")).isEqualTo(rows + "\n");
        assertThat(output(SQL, "json")).isEqualTo("[\n" + rows.replace("}\n", "},\n") + "\n]\n");
        assertThat(output("SELECT 'nan'::DOUBLE AS a, 9007199254740993 AS a, true AS a_1", "jsonl"))
                .isEqualTo("{\"a\":\"NaN\",\"a_2\":9007199254740993,\"a_1\":true}\n");
    }

    @Test
    void tablesAlignAndMarkdownHasNoMarkup() {
        String sql = "SELECT n, s AS some_text FROM (" + SQL + ") q";
        assertThat(output(sql, "table")).isEqualTo("""
                   n │ some_text
                ─────┼───────────
                   1 │ a,"b"
                  20 │\s
                NULL │ 天気|<b>\\n
                """);
        assertThat(output(sql, "markdown"))
                .startsWith("| n | some_text |\n|--:|---|\n")
                .endsWith("| NULL | 天気\\|\\<b\\>\\\\n |\n");
    }

    @ParameterizedTest
    @CsvSource({"csv,a;", "json,[;];", "jsonl,''", "table,a;─;", "markdown,| a |;|--:|;"})
    void anEmptyResultIsAWholeDocument(String format, String lines) {
        assertThat(output("SELECT 1 AS a WHERE false", format)).isEqualTo(lines.replace(';', '\n'));
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void controlCharactersDoNotReachATerminal(Format format) {
        String sql = "SELECT 'a\033[2J\u009b\r\u007f' AS \"b\007\"";
        assertThat(Outcome.run("", true, "query", database, sql, "--format", format)
                        .succeeded()
                        .out())
                .containsIgnoringCase("u001b")
                .doesNotContainPattern("[\\p{Cc}&&[^\n\t]]");
        assertThat(Outcome.run("", true, "query", database, sql + " FROM \"\033[2J\"")
                        .err())
                .contains("u001b")
                .doesNotContain("\033");
    }

    @Test
    void aFileGetsControlCharactersAndFormulasAsTheyAreUnlessAsked() {
        String sql = "SELECT '=1+1' AS \"@a\", -1 AS b, chr(27) AS c";
        assertThat(output(sql, "csv")).isEqualTo("@a,b,c\n=1+1,-1,\033\n");
        assertThat(Outcome.of("query", database, sql, "--escape-formulas").out())
                .isEqualTo("\"'@a\",b,c\n\"'=1+1\",-1,\033\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "tsv", "json", "jsonl"})
    void manyBatchesComeOutInOrderAndImportAgain(String format, @TempDir Path files) throws IOException {
        String csv = IntStream.range(0, 40_000)
                .mapToObj(n -> n + ",\"é,\"\"" + n % 7 + "\"\n")
                .collect(Collectors.joining("", "n,s\n", ""));
        Path original = Files.writeString(files.resolve("original.csv"), csv);
        String written = Outcome.of("query", original, "SELECT * FROM original ORDER BY n", "--format", format)
                .succeeded()
                .out();
        Path copy = Files.writeString(files.resolve("copy." + format), written);
        assertThat(Outcome.of("query", copy, "SELECT * FROM copy ORDER BY n")
                        .succeeded()
                        .out())
                .isEqualTo(csv);
    }
}
