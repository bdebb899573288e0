package io.pdstore.storage.stage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.memory.MemoryBudget;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.storage.work.WorkMemory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InternerTest {
    private static final int ROWS = 20_000;

    @Test
    void idsStayTheSameWhileShortCategoriesGiveWayToLongValues(@TempDir Path spill) {
        Random random = new Random(1);
        Map<String, Integer> seen = new HashMap<>();
        try (MemoryBudget budget = new MemoryBudget(64 << 20, spill);
                WorkMemory memory = new WorkMemory(budget)) {
            Interner interner = new Interner(memory);
            for (int batch = 0; batch < 12; batch++) {
                VectorBuilder values = new VectorBuilder(Type.VARCHAR, ROWS, Scratch.UNPOOLED);
                int[] expected = new int[ROWS];
                for (int row = 0; row < ROWS; row++) {
                    if (random.nextInt(10) == 0) {
                        values.addNull();
                        continue;
                    }
                    // Values of zero bytes differ in nothing but their length.
                    String value = Character.toString(random.nextInt(12)).repeat(random.nextInt(batch < 9 ? 17 : 40));
                    values.addBytes(value.getBytes(UTF_8), 0, value.length());
                    seen.putIfAbsent(value, seen.size() + 1);
                    expected[row] = seen.getOrDefault(value, 0);
                }
                int[] ids = interner.intern((BytesVector) values.build(), Scratch.UNPOOLED);
                assertThat(Arrays.copyOf(ids, ROWS)).isEqualTo(expected);
            }
        }
    }
}
