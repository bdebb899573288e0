package io.pdstore.exec.cache;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.Database;
import io.pdstore.Stats;
import io.pdstore.codec.memory.MemoryBudget;
import io.pdstore.storage.WriteOptions;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChunkCacheTest {
    private static final int ROWS = 6000;
    private static final String CHART = "SELECT browser, count(*), sum(bytes) FROM log WHERE %s GROUP BY 1";

    @TempDir
    Path directory;

    private Database database;

    @BeforeEach
    void fill() {
        database = Logs.open(directory, true);
        Logs.write(database, WriteOptions.Mode.CREATE, ROWS, 0, 1);
    }

    @AfterEach
    void close() {
        database.close();
    }

    private Stats checked(String sql) {
        Logs.Answer answer = Logs.ask(database, sql);
        try (Database plain = Logs.open(directory, false)) {
            assertThat(answer.rows()).isEqualTo(Logs.ask(plain, sql).rows());
        }
        return answer.stats();
    }

    @Test
    void aCoveredChunkServesAnotherFilter() {
        assertThat(checked(CHART.formatted("day >= 0")).rowsScanned()).isEqualTo(ROWS);
        Stats other = checked(CHART.formatted("country = 'c4'"));
        assertThat(other.rowsScanned()).isZero();
        assertThat(other.rowsCached()).isPositive().isEqualTo(ROWS - other.rowsSkipped());
    }

    @Test
    void openConjunctsMatchInAnyOrder() {
        checked(CHART.formatted("price > 3 AND url LIKE '%7%'"));
        assertThat(checked(CHART.formatted("url LIKE '%7%' AND country = 'c4' AND price > 3"))
                        .rowsScanned())
                .isZero();
        assertThat(checked(CHART.formatted("url LIKE '%8%' AND price > 3")).rowsCached())
                .isZero();
    }

    @Test
    void chartsShareTheirFilter() {
        checked(CHART.formatted("url LIKE '%none%'"));
        assertThat(checked("SELECT day, count(*) FROM log WHERE url LIKE '%none%' GROUP BY 1")
                        .rowsCached())
                .isEqualTo(ROWS);
    }

    @Test
    void anAppendKeepsTheOldSegmentsResultsUnlessItRenumbersTheirIds() {
        String sql = CHART.formatted("price > 3");
        checked(sql);
        Logs.write(database, WriteOptions.Mode.APPEND, 500, 0, 2);
        assertThat(checked(sql).rowsCached()).isEqualTo(ROWS);
        Logs.write(database, WriteOptions.Mode.APPEND, 500, 2, 3);
        assertThat(checked(sql).rowsCached()).isZero();
    }

    @Test
    void resultsAsLargeAsTheChunkAreNotKept() {
        for (int run = 0; run < 3; run++) {
            assertThat(checked("SELECT url, count(*) FROM log GROUP BY 1").rowsCached())
                    .isZero();
        }
    }

    @Test
    void volatileCallsAreNeverCached() {
        for (String sql : List.of("SELECT sum(random()) FROM log", "SELECT sum(price) FROM log WHERE random() < 0.5")) {
            Logs.ask(database, sql);
            assertThat(Logs.ask(database, sql).stats().rowsCached()).isZero();
        }
    }

    @Test
    void aDatabaseThatExpectsOneQueryKeepsNothing() {
        database.expectOneQuery();
        checked(CHART.formatted("price > 3"));
        assertThat(checked(CHART.formatted("price > 3")).rowsCached()).isZero();
    }

    @Test
    void oneOffEntriesStayInBoundsAndSpareThoseInUse() {
        try (MemoryBudget budget = new MemoryBudget(1 << 20, directory)) {
            Shelves shelves = new Shelves(budget);
            shelves.<String>shelf("wanted", 1).put(0, "kept", 10_000);
            shelves.shelf("wanted", 1);
            for (int i = 0; i < 1000; i++) {
                shelves.<String>shelf("once " + i, 1).put(0, "passing", 10_000);
                assertThat(budget.usedBytes()).isBetween(10_000L, budget.limitBytes() / 8);
            }
            assertThat(shelves.<String>shelf("wanted", 1).get(0)).isEqualTo("kept");
            assertThat(shelves.<String>shelf("once 0", 1).get(0)).isNull();
        }
    }
}
