package io.pdstore.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.Query;
import io.pdstore.Result;
import io.pdstore.Settings;
import io.pdstore.exec.sql.Keywords;
import io.pdstore.exec.sql.Parser;
import io.pdstore.exec.sql.SqlException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import org.assertj.core.util.Files;

/** Whatever the text, planning it gives a plan or an error that points into the text. */
class DamagedSqlTest {
    private static final List<String> PIECES = Stream.concat(
                    Keywords.all().stream(),
                    Stream.of(
                            "( ) [ ] , . * ; ' \" ` ? $1 :: : - -- /* = < || 0 -1 1e 1e999 99999999999999999999 \0 é \ud800 t a l sum count lag"
                                    .split(" ")))
            .toList();

    private static java.io.File directory;
    private static Twins twins;

    @BeforeContainer
    static void open() throws SQLException {
        directory = Files.newTemporaryFolder();
        twins = new Twins(directory.toPath(), Settings.defaults());
        RandomTables.create(twins, new Random(1), 1);
    }

    @AfterContainer
    static void close() throws SQLException {
        twins.close();
        Files.delete(directory);
    }

    @Property(seed = "1", tries = 5000)
    void aQueryWithWordsChanged(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> words =
                new ArrayList<>(List.of(new RandomQueries(random).next().split(" |(?=[(),])|(?<=[(),])")));
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            int at = random.nextInt(words.size());
            switch (random.nextInt(4)) {
                case 0 -> words.remove(at);
                case 1 -> words.add(at, RandomExpressions.pick(random, PIECES));
                case 2 -> words.set(at, RandomExpressions.pick(random, PIECES));
                default -> words.set(at, RandomExpressions.pick(random, words));
            }
        }
        check(String.join(" ", words));
    }

    @Property(seed = "1")
    void anyText(@ForAll String text) {
        check("SELECT " + text);
    }

    private static void check(String sql) {
        assertThat(String.join("", Parser.split(sql))).hasSizeLessThanOrEqualTo(sql.length());
        try {
            Query query = twins.database().prepare("EXPLAIN " + sql);
            try (Result plan = query.start(Collections.nCopies(query.parameterCount(), 1L))) {
                assertThat(plan.next()).isTrue();
            }
        } catch (SqlException e) {
            assertThat(e.position()).isBetween(0, "EXPLAIN ".length() + sql.length());
        } catch (RuntimeException e) {
            throw new AssertionError(sql, e);
        }
    }
}
