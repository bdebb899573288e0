package io.pdstore.storage;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.memory.MemoryBudget;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** An empty database for each test. */
abstract class StoreFixture {
    static final List<Field> LOG = List.of(
            new Field("name", Type.VARCHAR),
            new Field("n", Type.BIGINT),
            new Field("visit", Type.BIGINT),
            new Field("id", Type.BIGINT));

    @TempDir
    Path folder;

    Path directory;
    MemoryBudget budget;
    Store store;

    @BeforeEach
    void open() {
        directory = folder.resolve("db");
        budget = new MemoryBudget(256 << 20, folder);
        store = Store.open(directory, budget, 3);
    }

    @AfterEach
    void allMemoryComesBack() {
        store.close();
        assertThat(budget.usedBytes()).isZero();
        budget.close();
    }

    /** Rows with a column of each kind of dictionary, and a plain one. */
    static Rows log(int seed, int count) {
        Random random = new Random(seed);
        return Rows.of(LOG, count, i -> new Object[] {
            "name" + random.nextInt(30),
            (long) random.nextInt(1000),
            new Random(seed * 1000L + i / 6).nextLong(),
            random.nextLong()
        });
    }

    List<Path> files() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
