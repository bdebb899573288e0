package io.pdstore.codec.block;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.kernel.VerticalPacking;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class IntBlockTest {
    @Property(seed = "1", tries = 400)
    void readsAnySelectionOfAnyLayout(
            @ForAll long seed, @ForAll @IntRange(max = 3000) int count, @ForAll @IntRange(max = 32) int width) {
        Random random = new Random(seed);
        int shape = random.nextInt(3);
        int stretch = random.nextBoolean() ? 9 : 200;
        int[] values = new int[count];
        for (int i = 0; i < count; i++) {
            boolean fresh = i == 0 || shape == 0 || random.nextInt(stretch) == 0;
            values[i] = fresh ? random.nextInt() & VerticalPacking.mask(width) : values[shape == 1 ? i - 1 : 0];
        }
        byte[] bytes = IntBlock.encode(values, count);
        IntBlock block = IntBlock.open(MemorySegment.ofArray(bytes), 0);
        assertThat(block.byteSize()).isEqualTo(bytes.length);
        Scratch scratch = new Scratch();
        for (int rarity : new int[] {1, 2, 200}) {
            int[] rows = IntStream.range(0, count)
                    .filter(_ -> random.nextInt(rarity) == 0)
                    .toArray();
            int[] read = block.read(Selection.ofRows(rows, rows.length, count), 3, scratch);
            assertThat(Arrays.copyOf(read, rows.length))
                    .isEqualTo(Arrays.stream(rows).map(row -> values[row] + 3).toArray());
        }
        if (count > 0) assertThat(block.get(count - 1)).isEqualTo(values[count - 1]);
    }

    @Test
    void picksTheLayoutThatFits() {
        assertThat(layoutOf(_ -> 9)).isEqualTo(IntBlock.Layout.CONSTANT);
        assertThat(layoutOf(i -> i)).isEqualTo(IntBlock.Layout.PACKED);
        assertThat(layoutOf(i -> i / 7)).isEqualTo(IntBlock.Layout.RUNS);
        assertThat(layoutOf(i -> i % 7 == 0 ? i : 0)).isEqualTo(IntBlock.Layout.EXCEPTIONS);
    }

    private static IntBlock.Layout layoutOf(IntUnaryOperator value) {
        int[] values = IntStream.range(0, 65_536).map(value).toArray();
        return IntBlock.open(MemorySegment.ofArray(IntBlock.encode(values, values.length)), 0)
                .layout();
    }
}
