package io.pdstore.storage;

import static io.pdstore.storage.WriteOptions.Mode.APPEND;
import static io.pdstore.storage.WriteOptions.Mode.CREATE;
import static io.pdstore.storage.WriteOptions.Mode.REPLACE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.memory.MemoryBudget;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import io.pdstore.storage.file.Disk;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Fails each write, sync, rename and delete of each kind of commit in turn. */
class CrashTest extends StoreFixture {
    private static final Rows OLD = log(1, 40);
    private static final Rows NEW = log(2, 40);

    /** Fails one operation as a full disk does, or all from that one on, as if the process had died. */
    private static final class FailingDisk extends Disk {
        final List<String> operations = new ArrayList<>();
        private final int failAt;
        private final boolean dies;

        FailingDisk(int failAt, boolean dies) {
            this.failAt = failAt;
            this.dies = dies;
        }

        private synchronized void step(String operation) throws IOException {
            int step = operations.size();
            operations.add(operation);
            if (step == failAt || (dies && step > failAt)) throw new IOException("No space left on device");
        }

        @Override
        public void write(FileChannel file, ByteBuffer bytes, long position) throws IOException {
            int half = bytes.remaining() / 2;
            super.write(file, bytes.slice(0, half), position);
            step("write");
            super.write(file, bytes.position(half), position + half);
        }

        @Override
        public void sync(Path path) throws IOException {
            step("sync " + path.getFileName().toString().replaceFirst(".*\\.", ""));
        }

        @Override
        public void rename(Path from, Path to) throws IOException {
            step("rename");
            super.rename(from, to);
        }

        @Override
        public void delete(Path path) throws IOException {
            step("delete");
            super.delete(path);
        }
    }

    private void failEachStep(int segmentsBefore, Consumer<Store> change, Rows after) throws IOException {
        Rows before = segmentsBefore == 0
                ? null
                : Collections.nCopies(segmentsBefore, OLD).stream()
                        .reduce(Rows::plus)
                        .orElseThrow();
        for (boolean dies : new boolean[] {false, true}) {
            for (int failAt = 0; ; failAt++) {
                try (Store setUp = new Store(directory, new FailingDisk(-1, false), budget, 1)) {
                    for (int i = 0; i < segmentsBefore; i++) OLD.write(setUp, "t", APPEND, 16);
                }
                FailingDisk disk = new FailingDisk(failAt, dies);
                try (Store failing = new Store(directory, disk, budget, 2)) {
                    change.accept(failing);
                    assertThat(counts(Rows.read(store, "t"))).isEqualTo(counts(after));
                } catch (PdStoreException e) {
                    assertThat(e).hasMessageContaining("No space left").hasMessageContaining(folder.toString());
                    boolean visible = e.getMessage().contains("already visible");
                    assertThat(counts(Rows.read(store, "t"))).isEqualTo(counts(visible ? after : before));
                }
                store.verify();
                nextWriteClearsLeftovers();
                if (failAt >= disk.operations.size()) break;
            }
        }
    }

    private static Map<List<Object>, Long> counts(Rows rows) {
        return rows == null ? null : rows.counts();
    }

    private void nextWriteClearsLeftovers() throws IOException {
        try (Store next = new Store(directory, new FailingDisk(-1, false), budget, 1)) {
            NEW.write(next, "t", REPLACE, 100);
            assertThat(files()).hasSize(3);
            next.drop("t");
        }
    }

    @Test
    void create() throws IOException {
        failEachStep(0, failing -> NEW.write(failing, "t", CREATE, 16), NEW);
    }

    @Test
    void replace() throws IOException {
        failEachStep(1, failing -> NEW.write(failing, "t", REPLACE, 16), NEW);
    }

    @Test
    void append() throws IOException {
        failEachStep(1, failing -> NEW.write(failing, "t", APPEND, 16), OLD.plus(NEW));
    }

    @Test
    void compact() throws IOException {
        failEachStep(2, failing -> failing.compact("t"), OLD.plus(OLD));
    }

    @Test
    void drop() throws IOException {
        failEachStep(1, failing -> failing.drop("t"), null);
    }

    @Test
    void allIsDurableBeforeTheRenameAndNothingIsDeletedUntilThatIs() {
        OLD.write(store, "t", CREATE, 16);
        FailingDisk disk = new FailingDisk(-1, false);
        try (Store watched = new Store(directory, disk, budget, 2)) {
            NEW.write(watched, "t", REPLACE, 16);
        }
        List<String> steps = disk.operations;
        int rename = steps.indexOf("rename");
        assertThat(steps.subList(steps.lastIndexOf("write"), rename))
                .contains("sync data", "sync index", "sync manifest", "sync pdtable");
        assertThat(steps.subList(rename, steps.indexOf("delete"))).contains("sync pdtable");
    }

    /** Writes some segments, says so, and waits to be killed. */
    static final class Victim {
        private Victim() {}

        public static void main(String[] arguments) throws IOException {
            Path directory = Path.of(arguments[0]);
            Store store = Store.open(directory, new MemoryBudget(1 << 20, directory), 1);
            Rows rows =
                    Rows.of(List.of(new Field("name", Type.VARCHAR)), 6000, i -> new Object[] {"x".repeat(1000) + i});
            rows.appendTo(store.write("t", rows.schema(), new WriteOptions(APPEND)), 1000);
            System.out.print('!');
            System.out.flush();
            System.exit(System.in.read());
        }
    }

    @Test
    void aKilledProcessLosesItsLockAndItsFiles() throws Exception {
        OLD.write(store, "t", CREATE, 100);
        String launcher =
                Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        Process victim =
                new ProcessBuilder(launcher, "-cp", classPath, Victim.class.getName(), directory.toString()).start();
        try {
            assertThat(victim.getInputStream().read()).isEqualTo('!');
            assertThatThrownBy(() -> store.drop("t")).hasMessageContaining("is being written");
        } finally {
            victim.destroyForcibly().waitFor();
        }
        assertThat(files()).hasSizeGreaterThan(4);
        NEW.write(store, "other", CREATE, 100);
        assertThat(files()).hasSize(6);
        assertThat(Rows.read(store, "t")).isEqualTo(OLD);
    }
}
