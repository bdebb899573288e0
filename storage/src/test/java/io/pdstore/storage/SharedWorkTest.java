package io.pdstore.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.codec.memory.MemoryBudget;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a cluster needs: parts written elsewhere, slices, and commits that outlast later writes. */
class SharedWorkTest {
    private static final List<Field> SCHEMA = List.of(new Field("n", Type.BIGINT));

    @TempDir
    Path directory;

    private MemoryBudget budget;
    private Store store;

    @BeforeEach
    void open() {
        budget = new MemoryBudget(64 << 20, directory);
        store = Store.open(directory, budget, 1);
    }

    @AfterEach
    void close() {
        store.close();
        budget.close();
    }

    @Test
    void onlyAdoptedPartsCountAndOthersLeaveNoFiles() throws IOException {
        try (TableWriter writer = begin()) {
            part(writer, 1L, 2L).forEach(writer::adopt);
            part(writer, 1L, 2L);
            part(writer, 3L).forEach(writer::adopt);
            assertThat(part(writer)).isEmpty();
            writer.commit();
        }
        try (Table table = store.table("t")) {
            assertThat(values(table)).containsExactly(1L, 2L, 3L);
            assertThat(files(".index").size()).isOne();
            assertThat(files(".manifest")).isEmpty();
            assertThat(Stream.concat(files(".data").stream(), files(".index").stream())
                            .mapToLong(file -> file.toFile().length())
                            .sum())
                    .isEqualTo(table.bytes());
        }
    }

    @Test
    void aSliceIsATableOfItsChunksAlone() {
        replace(null, 1L, 2L, 3L, 4L);
        try (Table table = store.table("t")) {
            List<Object> all = new ArrayList<>();
            for (int chunk = 0; chunk < table.chunkCount(); chunk++) {
                try (Table slice = table.slice(chunk, chunk + 1)) {
                    List<Object> own = values(slice);
                    assertThat(slice.rowCount()).isEqualTo(own.size());
                    assertThat(slice.column(0).nullCount()).isEqualTo(Collections.frequency(own, null));
                    assertThat(slice.firstChunk(slice.segmentCount())).isOne();
                    assertThat(slice.segmentId(0)).isNotEqualTo(table.segmentId(0));
                    all.addAll(own);
                }
            }
            assertThat(all).containsExactlyElementsOf(values(table));
        }
    }

    @Test
    void aLeasedCommitStaysReadableUntilTheLeaseIsClosed() throws IOException {
        replace(1L);
        long commitId;
        try (Lease lease = store.lease("T")) {
            commitId = lease.commitId();
            replace(2L);
            store.compact("t");
            try (Store other = Store.open(directory, budget, 1);
                    Table table = other.table("t", commitId)) {
                assertThat(values(table)).containsExactly(1L);
            }
        }
        replace(3L);
        assertThat(files(".index").size()).isOne();
        assertThatThrownBy(() -> store.table("t", commitId)).hasMessageContaining("has changed or gone");
    }

    @Test
    void anOldLeaseLapsesAndDropIgnoresLeases() throws IOException {
        replace(1L);
        try (Lease forgotten = store.lease("t")) {
            Files.setLastModifiedTime(files(".lease").getFirst(), FileTime.from(Instant.EPOCH));
            replace(2L);
            assertThat(files(".index").size()).isOne();
            assertThat(forgotten.renew()).isFalse();
        }
        try (Lease held = store.lease("t")) {
            assertThat(held.renew()).isTrue();
            store.drop("t");
            assertThat(directory).isEmptyDirectory();
        }
        assertThat(store.lease("t")).isNull();
    }

    private TableWriter begin() {
        return store.write("t", SCHEMA, new WriteOptions(WriteOptions.Mode.REPLACE, List.of("n"), 2));
    }

    private void replace(Long... values) {
        try (TableWriter writer = begin()) {
            part(writer, values).forEach(writer::adopt);
            writer.commit();
        }
    }

    private List<Long> part(TableWriter writer, Long... values) {
        try (PartWriter part = store.writePart("t", SCHEMA, writer.options())) {
            part.append(new FlatVector[] {JavaValues.vector(Type.BIGINT, Arrays.asList(values))});
            return part.finish();
        }
    }

    private static List<Object> values(Table table) {
        List<Object> values = new ArrayList<>();
        for (int chunk = 0; chunk < table.chunkCount(); chunk++) {
            FlatVector rows = table.column(0)
                    .read(chunk, Selection.all(table.chunkRows(chunk)), Scratch.UNPOOLED)
                    .flatten(Scratch.UNPOOLED);
            for (int row = 0; row < rows.count(); row++) values.add(JavaValues.get(Type.BIGINT, rows, row));
        }
        return values;
    }

    private List<Path> files(String suffix) throws IOException {
        try (Stream<Path> files = Files.walk(directory)) {
            return files.filter(file -> file.toString().endsWith(suffix)).toList();
        }
    }
}
