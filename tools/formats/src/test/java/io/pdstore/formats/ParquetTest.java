package io.pdstore.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.codec.PdStoreException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** DuckDB writes the files. */
class ParquetTest extends ImportFixture {
    private String parquet(String name, String query, String codec) throws SQLException {
        String file = folder.resolve(name).toString();
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duckDb.createStatement()) {
            statement.execute("COPY (" + query + ") TO '" + file
                    + "' (FORMAT parquet, ROW_GROUP_SIZE 6000, COMPRESSION " + codec + ")");
        }
        return file;
    }

    private List<String> loadQuery(String query) throws SQLException {
        return load(List.of(parquet("t.parquet", query, "snappy")), _ -> {});
    }

    @Test
    void readsEveryCommonCodec() throws SQLException {
        List<String> expected = IntStream.range(0, 20_000)
                .mapToObj(i -> i + "|" + (i % 7 == 0 ? "<null>" : "é" + i) + "|[" + i + "]")
                .toList();
        for (String codec : List.of("uncompressed", "snappy", "gzip", "zstd", "lz4")) {
            String file = parquet(
                    codec, "SELECT i, CASE WHEN i % 7 > 0 THEN 'é' || i END s, [i] l FROM range(20000) t(i)", codec);
            List<String> rows = load(List.of(file), _ -> {});
            assertThat(rows.subList(1, rows.size())).as(codec).isEqualTo(expected);
        }
    }

    @Test
    void keepsDeclaredTypes() throws SQLException {
        assertThat(loadQuery("""
                SELECT '123' s, -1.25::DECIMAL(4,2) d, -1.5::DECIMAL(30,3) wide, 18446744073709551615::UBIGINT u,
                       4294967295::UINTEGER ui, 0.5::FLOAT f, DATE '1969-12-31' dt, TIMESTAMP_MS '1969-01-01 00:00:01.5' ms,
                       TIMESTAMPTZ '2024-01-01 02:00:00+02' tz, TIME '10:00:01' tm, '\\xFF\\x00a'::BLOB b, INTERVAL 2 DAY i,
                       '01234567-89ab-cdef-0123-456789abcdef'::UUID id"""))
                .containsExactly(
                        "s VARCHAR|d DECIMAL(4,2)|wide DECIMAL(30,3)|u DECIMAL(20,0)|ui BIGINT|f DOUBLE|dt DATE|ms TIMESTAMP"
                                + "|tz TIMESTAMP|tm VARCHAR|b VARCHAR|i VARCHAR|id VARCHAR",
                        "123|-1.25|-1.500|18446744073709551615|4294967295|0.5|1969-12-31|1969-01-01 00:00:01.5"
                                + "|2024-01-01 00:00:00|10:00:01|\\xFF\\x00a|2 days|01234567-89ab-cdef-0123-456789abcdef");
    }

    @Test
    void flattensStructsListsAndMaps() throws SQLException {
        assertThat(
                        loadQuery(
                                "FROM (VALUES ({'a': 1, 'l': [[1, NULL], NULL, []]}, [{'x': 'p'}, NULL], MAP {'k': 2}), (NULL, [], NULL)) t(s, items, m)"))
                .containsExactly(
                        "s.a BIGINT|s.l BIGINT[][]|items.x VARCHAR[]|m.key VARCHAR[]|m.value BIGINT[]",
                        "1|[[1, NULL], NULL, []]|[p, NULL]|[k]|[2]",
                        "<null>|<null>|[]|<null>|<null>");
    }

    @Test
    void nanosecondsAreKeptAsTextUnlessCutOff() throws SQLException {
        String file = parquet(
                "t.parquet",
                "SELECT TIMESTAMP_NS '2024-01-01 00:00:00.123456789' a, TIMESTAMP_NS '2024-01-01 00:00:00.5' b",
                "zstd");
        assertThat(load(List.of(file), _ -> {}))
                .containsExactly("a VARCHAR|b TIMESTAMP", "2024-01-01 00:00:00.123456789|2024-01-01 00:00:00.5");
        assertThat(load(List.of(file), importer -> importer.types("a=TIMESTAMP")))
                .last()
                .asString()
                .startsWith("2024-01-01 00:00:00.123456|");
    }

    @Test
    void filesWithDifferentTypesWidenWithoutLoss() throws SQLException {
        List<String> files = List.of(
                parquet("1.parquet", "SELECT 1 a, 9007199254740993 b, 1.5::DECIMAL(2,1) c", "zstd"),
                parquet("2.parquet", "SELECT 0.5::DOUBLE a, 0.5::DOUBLE b, 100.25::DECIMAL(5,2) c", "zstd"));
        assertThat(load(files, _ -> {}))
                .containsExactly("a DOUBLE|b VARCHAR|c DECIMAL(5,2)", "1.0|9007199254740993|1.50", "0.5|0.5|100.25");
    }

    @Test
    void aFileWithoutRowsStillHasColumns() throws SQLException {
        assertThat(loadQuery("SELECT 1 a, [0.5::DOUBLE] b WHERE false")).containsExactly("a BIGINT|b DOUBLE[]");
    }

    @Test
    void refusesByNameWhatItCannotRead() throws SQLException {
        String file = parquet("t.parquet", "SELECT 1 a", "brotli");
        assertThatThrownBy(() -> load(List.of(file), _ -> {})).hasMessageContainingAll("t.parquet", "BROTLI");
        assertThatThrownBy(() -> load("t.parquet", "a,b\n1,2\n3,4\n5,6\n"))
                .isInstanceOf(PdStoreException.class)
                .hasMessageContaining("t.parquet");
    }

    @Test
    void damageNeverGivesAnythingButAMessage() throws Exception {
        byte[] good = Files.readAllBytes(Path.of(
                parquet("good.parquet", "SELECT i, 's' || i % 5 s, [i] l FROM range(50) t(i)", "uncompressed")));
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 150; round++) {
            byte[] damaged = good.clone();
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
            try {
                load(List.of(write(round + ".parquet", damaged).toString()), _ -> {});
            } catch (PdStoreException e) {
                assertThat(e).hasMessageContaining(round + ".parquet");
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }
}
