package io.pdstore.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.pdstore.Settings;
import io.pdstore.codec.PdStoreException;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the files in {@code src/test/resources/scripts}, or only those whose name contains the property {@code script}.
 * A statement ends with a semicolon at the end of a line, and must give the rows that it gives in DuckDB. All files can
 * use the tables of {@code tables.sql}. A statement may be one of these, or follow comments of these forms:
 *
 * <pre>
 * TABLE name [BY key, ...] AS query;   a table made by DuckDB, stored here in several segments of small chunks
 * -- error: text                       it must fail here, with the text in the message
 * -- plan: text                        its EXPLAIN must also have the text ("not plan": must not)
 * -- names                             the columns must also have DuckDB's names
 * -- as: query                         DuckDB runs this query instead
 * </pre>
 */
class ScriptTest {
    private static final Pattern TABLE = Pattern.compile("TABLE (\\w+)(?: BY ([\\w, ]+?))? AS\\s(.*)", Pattern.DOTALL);
    private static final Pattern DIRECTIVE = Pattern.compile("-- (error|plan|not plan|names$|as):? ?(.*)");

    private static Twins twins;

    @BeforeAll
    static void open(@TempDir Path directory) throws SQLException {
        twins = new Twins(directory, Settings.defaults().withThreads(2));
    }

    @AfterAll
    static void close() throws SQLException {
        twins.close();
    }

    @TestFactory
    Stream<DynamicNode> scripts() throws IOException, URISyntaxException {
        Path folder = Path.of(ScriptTest.class.getResource("/scripts").toURI());
        List<Path> files = new ArrayList<>(List.of(folder.resolve("tables.sql")));
        try (Stream<Path> all = Files.list(folder)) {
            String wanted = System.getProperty("script", "");
            files.addAll(all.filter(file -> !files.contains(file)
                            && file.getFileName().toString().contains(wanted))
                    .sorted()
                    .toList());
        }
        List<DynamicNode> scripts = new ArrayList<>();
        for (Path file : files) scripts.add(dynamicContainer(file.getFileName().toString(), statements(file)));
        return scripts.stream();
    }

    private static List<DynamicNode> statements(Path file) throws IOException {
        List<DynamicNode> tests = new ArrayList<>();
        List<Matcher> directives = new ArrayList<>();
        StringJoiner text = new StringJoiner("\n");
        List<String> lines = Files.readAllLines(file);
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            Matcher directive = DIRECTIVE.matcher(line);
            if (directive.matches()) directives.add(directive);
            if (line.isBlank() || line.startsWith("--")) continue;
            text.add(line);
            if (!line.endsWith(";")) continue;
            String sql = text.toString();
            String place = file.getFileName() + ":" + (i + 1);
            List<Matcher> own = List.copyOf(directives);
            tests.add(dynamicTest(place, () -> {
                try {
                    run(sql, own);
                } catch (AssertionError | RuntimeException | SQLException e) {
                    throw new AssertionError(place + ": " + sql + "\n" + e, e);
                }
            }));
            directives.clear();
            text = new StringJoiner("\n");
        }
        assertThat(text.toString())
                .as("the text after the last semicolon of " + file)
                .isEmpty();
        return tests;
    }

    private static void run(String sql, List<Matcher> directives) throws SQLException {
        Matcher table = TABLE.matcher(sql);
        if (table.matches()) {
            List<String> keys =
                    table.group(2) == null ? List.of() : List.of(table.group(2).split(", "));
            twins.create(table.group(1), table.group(3), new Twins.Storage(3, 16, keys));
            return;
        }
        String reference = sql;
        for (Matcher directive : directives) {
            String text = directive.group(2);
            switch (directive.group(1)) {
                case "error" -> {
                    assertThatThrownBy(() -> twins.actual(sql))
                            .isInstanceOf(PdStoreException.class)
                            .hasMessageContaining(text);
                    return;
                }
                case "plan" -> assertThat(twins.plan(sql)).contains(text);
                case "not plan" -> assertThat(twins.plan(sql)).doesNotContain(text);
                case "names" ->
                    assertThat(twins.actual(sql).names())
                            .isEqualTo(twins.expected(sql).names());
                default -> reference = text;
            }
        }
        if (twins.database().prepare(sql).returnsRows()) {
            assertThat(twins.difference(sql, twins.expected(reference))).isEmpty();
        } else {
            twins.actual(sql);
            twins.inDuckDb(reference);
        }
    }
}
