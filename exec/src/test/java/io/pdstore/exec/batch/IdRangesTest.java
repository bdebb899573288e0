package io.pdstore.exec.batch;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class IdRangesTest {
    @Property(seed = "1", tries = 300)
    void behavesAsABitSet(@ForAll long seed, @ForAll @IntRange(min = 1, max = 200) int size) {
        Random random = new Random(seed);
        BitSet a = someIds(size, random);
        BitSet b = someIds(size, random);
        assertHolds(ranges(a, size).and(ranges(b, size)), size, id -> a.get(id) && b.get(id));
        assertHolds(ranges(a, size).or(ranges(b, size)), size, id -> a.get(id) || b.get(id));
        assertHolds(ranges(a, size).otherValues(), size, id -> id != 0 && !a.get(id));
        IdBits bits = new IdBits(size);
        bits.addAll(a.stream().toArray(), a.cardinality());
        assertHolds(bits, size, a::get);
    }

    private static void assertHolds(IdSet set, int size, IntPredicate expected) {
        Scratch scratch = new Scratch();
        Selection selected = set.select(Vectors.sequence(0, size, scratch), size, scratch);
        assertThat(Arrays.copyOf(selected.rows(scratch), selected.count()))
                .isEqualTo(IntStream.range(0, size).filter(expected).toArray());
        for (int id = 0; id < size; id += 7) {
            assertThat(set.contains(id)).isEqualTo(expected.test(id));
            assertThat(set.next(id, true, size))
                    .isEqualTo(IntStream.range(id, size)
                            .filter(expected)
                            .findFirst()
                            .orElse(size));
            assertThat(set.next(id, false, size))
                    .isEqualTo(IntStream.range(id, size)
                            .filter(expected.negate())
                            .findFirst()
                            .orElse(size));
        }
    }

    private static BitSet someIds(int size, Random random) {
        BitSet ids = new BitSet();
        for (int n = random.nextInt(20); n > 0; n--) {
            int from = random.nextInt(size);
            ids.set(from, Math.min(size, from + 1 + random.nextInt(random.nextBoolean() ? 2 : 70)));
        }
        return ids;
    }

    private static IdRanges ranges(BitSet ids, int size) {
        return IdRanges.of(ids.stream().toArray(), ids.cardinality(), size);
    }
}
