package io.pdstore.storage;

import static io.pdstore.storage.WriteOptions.Mode.APPEND;
import static io.pdstore.storage.WriteOptions.Mode.CREATE;
import static io.pdstore.storage.WriteOptions.Mode.REPLACE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class StoreTest extends StoreFixture {
    @Test
    void nothingIsCreatedWithoutACommit() {
        assertThat(store.tableNames()).isEmpty();
        assertThat(store.table("t")).isNull();
        try (TableWriter writer = store.write("t", LOG, new WriteOptions(CREATE))) {
            log(1, 100).appendTo(writer, 10);
            assertThat(store.tableNames()).isEmpty();
        }
        assertThatThrownBy(() -> store.drop("t")).hasMessageContaining("no table \"t\"");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aTableMayHaveNoRows() {
        log(1, 0).write(store, "t", CREATE, 10);
        store.compact("t");
        assertThat(Rows.read(store, "t")).isEqualTo(log(1, 0));
    }

    @Test
    void wrongCallsAreRefusedAndChangeNothing() throws IOException {
        log(1, 10).write(store, "t", CREATE, 10);
        List<Path> before = files();
        assertThatThrownBy(() -> log(1, 10).write(store, "T", CREATE, 10)).hasMessageContaining("already exists");
        assertThatThrownBy(() -> log(1, 10).write(store, "t", REPLACE, 10, "nam"))
                .hasMessageContaining("name, n, visit");
        assertThatThrownBy(() -> log(1, 10).write(store, "x".repeat(300), CREATE, 10))
                .hasMessageContaining("1 to 240");
        assertThatThrownBy(() -> log(1, 10).write(store, "u", CREATE, 70_000)).hasMessageContaining("65536");
        List<Field> twins = List.of(new Field("a", Type.DATE), new Field("A", Type.DATE));
        assertThatThrownBy(() -> store.write("u", twins, new WriteOptions(CREATE)))
                .hasMessageContaining("Two columns");
        assertThat(files()).isEqualTo(before);
    }

    @Test
    void aClosedWriterTakesNoRows() {
        TableWriter writer = store.write("t", LOG, new WriteOptions(CREATE));
        writer.close();
        assertThatThrownBy(() -> writer.append(0, log(1, 5).batch(0, 5))).hasMessageContaining("already ended");
        assertThatThrownBy(writer::commit).hasMessageContaining("already ended");
    }

    @Test
    void anyNameStaysInsideTheDatabase() throws IOException {
        List<String> names = List.of(".", "..", "../up", "/abs", "a b", "a+b", "a%2Fb", "Größe 天気", "nul\0*");
        for (String name : names) Rows.column(name, Type.VARCHAR, name).write(store, name, CREATE, 10);
        assertThat(store.tableNames()).containsExactlyInAnyOrderElementsOf(names);
        assertThat(files()).allMatch(file -> file.getParent().getParent().equals(directory));
        for (String name : names) {
            assertThat(Rows.read(store, name)).isEqualTo(Rows.column(name, Type.VARCHAR, name));
            store.drop(name);
        }
        assertThat(directory).isEmptyDirectory();
    }

    @Test
    void filesOfOthersAreNeverDeleted() throws IOException {
        log(1, 10).write(store, "t", CREATE, 10);
        Files.createDirectories(directory.resolve("t"));
        Files.createDirectories(directory.resolve("100%.pdtable"));
        List<Path> foreign = new ArrayList<>();
        for (String name :
                List.of("t/manifest", "t.csv", "u.pdtable", "t.pdtable/notes.data", "t.pdtable/manifest.bak")) {
            foreign.add(Files.writeString(directory.resolve(name), "mine"));
        }
        log(2, 10).write(store, "t", REPLACE, 10);
        assertThat(store.tableNames()).containsExactly("t");
        store.compact("t");
        store.drop("t");
        assertThat(files()).containsExactlyInAnyOrderElementsOf(foreign);
    }

    @Test
    void aReaderKeepsItsSnapshotAndThenSeesTheLatest() {
        log(1, 50).write(store, "t", CREATE, 100);
        try (Table untouched = store.table("t");
                Store other = Store.open(directory, budget, 1)) {
            log(2, 50).write(other, "t", APPEND, 100);
            assertThat(Rows.read(store, "t")).isEqualTo(log(1, 50).plus(log(2, 50)));
            log(3, 50).write(other, "t", REPLACE, 100);
            assertThat(Rows.read(store, "t")).isEqualTo(log(3, 50));
            other.drop("t");
            assertThat(store.table("t")).isNull();
            assertThat(Rows.read(untouched)).isEqualTo(log(1, 50));
        }
    }

    @Test
    void readersSeeOnlyWholeCommits() {
        log(0, 20).write(store, "t", CREATE, 100);
        CompletableFuture<Void> writer = CompletableFuture.runAsync(() -> {
            for (int i = 1; i <= 30; i++) log(i % 2, 20).write(store, "t", REPLACE, 100);
        });
        while (!writer.isDone()) {
            try (Store fresh = Store.open(directory, budget, 1)) {
                assertThat(Rows.read(fresh, "t")).isIn(log(0, 20), log(1, 20));
            }
        }
        writer.join();
    }

    @Test
    void readingWritesNothing() throws IOException {
        log(1, 50).write(store, "t", CREATE, 10);
        Path table = directory.resolve("t.pdtable");
        var changed = Files.getLastModifiedTime(table);
        List<Path> before = files();
        before.forEach(file -> assertThat(file.toFile().setReadOnly()).isTrue());
        store.verify();
        assertThat(Rows.read(store, "t").counts()).isEqualTo(log(1, 50).counts());
        assertThat(files()).isEqualTo(before);
        assertThat(Files.getLastModifiedTime(table)).isEqualTo(changed);
    }

    @Test
    void aSecondWriterOfTheSameTableIsTold() {
        try (TableWriter first = store.write("t", LOG, new WriteOptions(CREATE))) {
            assertThatThrownBy(() -> log(1, 5).write(store, "T", APPEND, 10)).hasMessageContaining("is being written");
            log(1, 5).write(store, "other", CREATE, 10);
            first.commit();
        }
        assertThat(store.tableNames()).containsExactly("other", "t");
    }
}
