package io.pdstore.storage;

import static io.pdstore.storage.WriteOptions.Mode.APPEND;
import static io.pdstore.storage.WriteOptions.Mode.CREATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AppendTest extends StoreFixture {
    private static final Widening TO_TEXT = new Widening() {
        @Override
        public Type commonType(String column, Type stored, Type appended) {
            return Type.VARCHAR;
        }

        @Override
        public FlatVector convert(FlatVector values, Type from, Type to, Scratch scratch) {
            return JavaValues.vector(
                    to,
                    IntStream.range(0, values.count())
                            .mapToObj(row -> Objects.toString(JavaValues.get(from, values, row), null))
                            .toList());
        }
    };

    private void append(Rows rows, Widening widening) {
        try (TableWriter writer = store.write("t", rows.schema(), new WriteOptions(APPEND), widening)) {
            rows.appendTo(writer, 100);
            writer.commit();
        }
    }

    @Test
    void columnsAreUnitedByName() {
        Field a = new Field("a", Type.BIGINT);
        Field b = new Field("b", Type.VARCHAR);
        Field c = new Field("c", Type.DOUBLE);
        new Rows(List.of(a, b), List.of(List.of(1L, "x"))).write(store, "t", CREATE, 10, "a");
        new Rows(List.of(c, new Field("B", Type.VARCHAR)), List.of(List.of(Math.PI, "y")))
                .write(store, "T", APPEND, 10);
        assertThat(Rows.read(store, "t"))
                .isEqualTo(new Rows(
                        List.of(a, b, c), List.of(Arrays.asList(1L, "x", null), Arrays.asList(null, "y", Math.PI))));
        assertThat(store.tableNames()).containsExactly("t");
    }

    @Test
    void oldAndNewValuesAreConvertedToTheCommonType() {
        append(Rows.column("c", Type.BIGINT, 10L, null, 9L), TO_TEXT);
        append(Rows.column("c", Type.BOOLEAN, true), TO_TEXT);
        append(Rows.column("c", Type.BIGINT, 9L), TO_TEXT);
        assertThat(Rows.read(store, "t")).isEqualTo(Rows.column("c", Type.VARCHAR, "10", null, "9", "true", "9"));
    }

    @Test
    void anotherTypeIsRefusedUnlessOneIsThatOfABareNull() {
        append(Rows.column("c", Type.NULL, (Object) null), Widening.NONE);
        append(Rows.column("c", Type.VARCHAR, "x"), Widening.NONE);
        assertThatThrownBy(() -> append(Rows.column("c", Type.BIGINT, 1L), Widening.NONE))
                .hasMessageContaining("\"c\" is VARCHAR in the table but BIGINT");
        append(Rows.column("c", Type.NULL, (Object) null), Widening.NONE);
        assertThat(Rows.read(store, "t")).isEqualTo(Rows.column("c", Type.VARCHAR, null, "x", null));
    }

    @Test
    void aSegmentKeepsItsIdentity() {
        log(1, 100).write(store, "t", APPEND, 30);
        try (Table before = store.table("t")) {
            log(2, 100).write(store, "t", APPEND, 30);
            try (Table after = store.table("t")) {
                assertThat(after.segmentId(0)).isEqualTo(before.segmentId(0)).isNotEqualTo(after.segmentId(1));
                assertThat(after.firstChunk(1)).isEqualTo(before.chunkCount());
                assertThat(after.firstChunk(2)).isEqualTo(after.chunkCount());
            }
        }
    }

    @Test
    void smallSegmentsMergeAndLeaveALargeOneAlone() throws IOException {
        Rows all = log(0, 5000);
        all.write(store, "t", APPEND, 100);
        try (Table first = store.table("t")) {
            for (int day = 1; day <= 30; day++) {
                log(day, 50).write(store, "t", APPEND, 100);
                all = all.plus(log(day, 50));
            }
            try (Table table = store.table("t")) {
                assertThat(table.segmentCount()).isBetween(2, 7);
                assertThat(table.segmentId(0)).isEqualTo(first.segmentId(0));
                assertThat(Rows.read(table).counts()).isEqualTo(all.counts());
            }
        }
        store.compact("t");
        assertThat(Rows.read(store, "t").counts()).isEqualTo(all.counts());
        assertThat(files()).hasSize(3);
    }
}
