package io.pdstore.exec.cache;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.Database;
import io.pdstore.Stats;
import io.pdstore.storage.Table;
import io.pdstore.storage.VirtualColumns;
import io.pdstore.storage.WriteOptions;
import io.pdstore.storage.table.VirtualDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VirtualColumnsTest {
    private static final int ROWS = 6000;
    private static final String HOST = "regexp_extract(url, '//(\\w+)/', 1)";
    private static final String HOSTS = "SELECT " + HOST + ", count(*) FROM log GROUP BY 1";
    private static final String ONE_HOST = "SELECT day FROM log WHERE " + HOST + " = 'host01'";

    @TempDir
    Path directory;

    @BeforeEach
    void fill() {
        try (Database database = Logs.open(directory, false)) {
            Logs.write(database, WriteOptions.Mode.CREATE, ROWS, 3, 1);
        }
    }

    /** Each query opens the database anew, and so has only the files to go by. */
    private Stats checked(String sql) {
        try (Database cached = Logs.open(directory, true);
                Database plain = Logs.open(directory, false)) {
            Logs.Answer answer = Logs.ask(cached, sql);
            assertThat(answer.rows()).as(sql).isEqualTo(Logs.ask(plain, sql).rows());
            return answer.stats();
        }
    }

    private List<String> stored() {
        try (Database database = Logs.open(directory, false);
                Table table = database.store().table("log")) {
            return table.virtualColumns().list().stream()
                    .map(VirtualColumns.Listing::expression)
                    .toList();
        }
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.walk(directory)) {
            return files.filter(file ->
                            directory.relativize(file).toString().contains("virtual") && Files.isRegularFile(file))
                    .toList();
        }
    }

    @Test
    void aLaterProcessSkipsChunksByIt() {
        assertThat(checked(ONE_HOST).rowsSkipped()).isZero();
        assertThat(stored()).isEmpty();
        checked(HOSTS);
        assertThat(stored()).containsExactly(HOST);
        assertThat(checked(ONE_HOST).rowsSkipped()).isGreaterThan(ROWS / 2);
        assertThat(checked("SELECT (" + ONE_HOST.replace("day", "max(day)") + ")")
                        .rowsSkipped())
                .isGreaterThan(ROWS / 2);
        try (Database plain = Logs.open(directory, false)) {
            assertThat(Logs.ask(plain, ONE_HOST).stats().rowsSkipped()).isZero();
        }
    }

    @Test
    void everyTypeOfResultIsStoredAsItIs() {
        List<String> expressions = List.of(
                "coalesce(reverse(url), 'none')",
                "strpos(url, '77')",
                "strpos(url, '7') * 1000000007 * length(url) * length(url) + ascii(right(url, 1))",
                "strpos(url, '7') / 4",
                "regexp_matches(url, '7$')",
                "string_split(url, '/')",
                "DATE '2026-01-01' + strpos(url, '1')",
                "strpos(url, '1')::HUGEINT");
        for (String expression : expressions) checked("SELECT " + expression + ", count(*) FROM log GROUP BY 1");
        assertThat(stored()).hasSameSizeAs(expressions);
        checked(
                "SELECT min((1 / (-0e0 * strpos(url, '7')))::VARCHAR), max((-0e0 * strpos(url, '7'))::VARCHAR || day) FROM log");
    }

    @Test
    void anExpressionThatFailsOnAnExcludedValueIsNotStored() {
        checked("SELECT sum(replace(substr(url, 13, 1), '3', 'x')::BIGINT) FROM log WHERE url NOT LIKE '%host3%'");
        assertThat(stored()).isEmpty();
    }

    @Test
    void aSelectiveQueryStoresItOnlyOnceItHasBeenAskedOften() {
        try (Database database = Logs.open(directory, true)) {
            String sql = HOSTS.replace("GROUP", "WHERE price < 1.5 GROUP");
            Logs.ask(database, sql);
            assertThat(stored()).isEmpty();
            for (int run = 0; run < 6; run++) Logs.ask(database, sql);
            assertThat(stored()).containsExactly(HOST);
        }
    }

    @Test
    void anyOfItsFilesMayBeDeletedOrDamaged() throws IOException {
        checked(HOSTS);
        for (int file = 0; file < 3; file++) {
            Files.delete(files().get(file));
            checked(HOSTS);
            byte[] bytes = Files.readAllBytes(files().get(file));
            bytes[bytes.length - 1] ^= 1;
            Files.write(files().get(file), bytes);
            checked(HOSTS);
            assertThat(stored()).containsExactly(HOST);
        }
    }

    @Test
    void whereItCannotBeWrittenItIsAbsent() throws IOException {
        Files.writeString(directory.resolve("log.pdtable/virtual"), "in the way");
        checked(HOSTS);
        assertThat(stored()).isEmpty();
    }

    @Test
    void aWriteOrADropRemovesIt() throws IOException {
        try (Database database = Logs.open(directory, true)) {
            Logs.ask(database, HOSTS);
            Logs.write(database, WriteOptions.Mode.APPEND, 100, 1, 2);
            assertThat(files()).isEmpty();
            Logs.ask(database, HOSTS);
            assertThat(files()).isNotEmpty();
            database.store().drop("log");
        }
        assertThat(directory.resolve("log.pdtable")).doesNotExist();
    }

    @Test
    void thoseUsedLongestAgoMakeRoom() throws IOException {
        checked(HOSTS);
        Path old = files().getFirst().getParent();
        checked("SELECT count(DISTINCT strpos(url, '7')) FROM log");
        Files.setLastModifiedTime(old, FileTime.fromMillis(0));
        long bytes = 0;
        for (Path file : files()) bytes += Files.size(file);
        try (Database database = Logs.open(directory, false);
                Table table = database.store().table("log")) {
            new VirtualDirectory(old.getParent()).trim(table.commitId(), bytes - 1);
        }
        assertThat(stored()).containsExactly("strpos(url, '7')");
    }
}
