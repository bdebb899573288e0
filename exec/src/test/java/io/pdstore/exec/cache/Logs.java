package io.pdstore.exec.cache;

import io.pdstore.Database;
import io.pdstore.Result;
import io.pdstore.Settings;
import io.pdstore.Stats;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.storage.TableWriter;
import io.pdstore.storage.WriteOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the tables of the cache tests, and asks them. */
final class Logs {
    static final List<Field> SCHEMA = List.of(
            new Field("country", Type.VARCHAR),
            new Field("day", Type.BIGINT),
            new Field("browser", Type.VARCHAR),
            new Field("bytes", Type.BIGINT),
            new Field("price", Type.DOUBLE),
            new Field("url", Type.VARCHAR));

    static final int CHUNK_ROWS = 400;

    record Answer(List<String> rows, Stats stats) {}

    private Logs() {}

    /** Each era brings values that sort before, between and after those of the earlier ones, and the first NULLs. */
    static void write(Database database, WriteOptions.Mode mode, int rows, int era, long seed) {
        Random random = new Random(seed);
        List<List<Object>> columns = Stream.<List<Object>>generate(ArrayList::new)
                .limit(SCHEMA.size())
                .toList();
        for (int row = 0; row < rows; row++) {
            int country = random.nextInt(4 + era % 3);
            columns.get(0).add("c" + (country * 3 + 4) % 7);
            columns.get(1).add((long) random.nextInt(10) + era % 4);
            columns.get(2).add(era % 2 == 1 && row % 9 == 0 ? null : "b" + (9 - random.nextInt(3 + era % 4)));
            columns.get(3)
                    .add(
                            era % 3 == 2 && row % 7 == 0
                                    ? null
                                    : (random.nextLong(50) - era % 5) * (era % 2 == 0 ? 10 : 5));
            columns.get(4).add(random.nextInt(40) / (era % 3 == 0 ? 2.0 : 4.0));
            columns.get(5)
                    .add(
                            era % 4 == 3 && row % 5 == 0
                                    ? null
                                    : "https://host" + country + random.nextInt(3) + "/" + random.nextInt(100_000));
        }
        FlatVector[] vectors = new FlatVector[SCHEMA.size()];
        Arrays.setAll(vectors, i -> JavaValues.vector(SCHEMA.get(i).type(), columns.get(i)));
        try (TableWriter writer =
                database.store().write("log", SCHEMA, new WriteOptions(mode, List.of("country", "day"), CHUNK_ROWS))) {
            writer.append(0, vectors);
            writer.commit();
        }
    }

    static Database open(Path directory, boolean cache) {
        return Database.open(directory, new Settings(2, 256 << 20, cache));
    }

    /** The rows are sorted. */
    static Answer ask(Database database, String sql) {
        try (Result result = database.query(sql)) {
            List<String> rows = new ArrayList<>();
            while (result.next())
                rows.add(IntStream.range(0, result.columns().size())
                        .mapToObj(result::get)
                        .toList()
                        .toString());
            Collections.sort(rows);
            return new Answer(rows, result.stats());
        }
    }
}
