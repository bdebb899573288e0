package io.pdstore.storage;

import static io.pdstore.storage.WriteOptions.Mode.APPEND;
import static io.pdstore.storage.WriteOptions.Mode.REPLACE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.codec.CorruptDataException;
import io.pdstore.codec.PdStoreException;
import io.pdstore.storage.file.Extent;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Whatever happens to a file, the outcome is the right rows or an error that names it. */
class DamageTest extends StoreFixture {
    private Rows expected;

    @BeforeEach
    void writeTwoSegments() {
        log(1, 40).write(store, "t", APPEND, 20);
        log(2, 15).write(store, "t", APPEND, 20);
        try (Store fresh = Store.open(directory, budget, 1)) {
            expected = Rows.read(fresh, "t");
        }
    }

    /** Returns whether the damage was noticed. */
    private boolean rightOrNamed(Path file) {
        try (Store fresh = Store.open(directory, budget, 1)) {
            try {
                assertThat(Rows.read(fresh, "t")).isEqualTo(expected);
                return false;
            } catch (PdStoreException e) {
                assertThat(e).hasMessageContaining(file.toString());
                assertThatThrownBy(fresh::verify).hasMessageContaining(file.toString());
                return true;
            }
        }
    }

    @Test
    void flippedBits() throws IOException {
        Random random = new Random(1);
        for (Path file : files()) {
            byte[] whole = Files.readAllBytes(file);
            for (int at = 0; at < whole.length; at += at < 24 ? 1 : 1 + random.nextInt(12)) {
                byte[] damaged = whole.clone();
                damaged[at] ^= (byte) (1 << random.nextInt(8));
                Files.write(file, damaged, StandardOpenOption.WRITE);
                boolean mayBePadding = whole[at] == 0;
                assertThat(rightOrNamed(file) || mayBePadding)
                        .as("byte %d of %s", at, file)
                        .isTrue();
            }
            Files.write(file, whole);
        }
    }

    @Test
    void truncatedLengthenedAndMissingFiles() throws IOException {
        for (Path file : files()) {
            byte[] whole = Files.readAllBytes(file);
            for (int length : new int[] {0, 7, 24, 66, whole.length / 2, whole.length - 1, whole.length + 1}) {
                Files.write(file, Arrays.copyOf(whole, length));
                assertThat(rightOrNamed(file)).isTrue();
            }
            Files.delete(file);
            if (!file.endsWith("manifest")) assertThat(rightOrNamed(file)).isTrue();
            Files.write(file, whole);
        }
    }

    @Test
    void aNewerFormatIsNotCalledDamage() throws IOException {
        Path manifest = directory.resolve("t.pdtable/manifest");
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(manifest)).order(ByteOrder.LITTLE_ENDIAN);
        bytes.putInt(16, 2).putInt(20, Extent.checksum(bytes.array(), 0, 20));
        Files.write(manifest, bytes.array());
        assertThatThrownBy(() -> store.table("t"))
                .hasMessageContaining("format version 2")
                .hasMessageContaining("Upgrade");
    }

    @Test
    void aDamagedManifestCostsNoFileUntilTheTableIsReplaced() throws IOException {
        Files.writeString(directory.resolve("t.pdtable/manifest"), "damaged");
        List<Path> before = files();
        assertThat(store.tableNames()).containsExactly("t");
        assertThatThrownBy(() -> log(3, 5).write(store, "t", APPEND, 20)).isInstanceOf(CorruptDataException.class);
        assertThat(files()).isEqualTo(before);
        log(3, 5).write(store, "t", REPLACE, 20);
        assertThat(Rows.read(store, "t")).isEqualTo(log(3, 5));
        assertThat(files()).hasSize(3);
    }
}
