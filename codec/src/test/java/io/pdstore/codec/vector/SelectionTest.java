package io.pdstore.codec.vector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SelectionTest {
    @Property(seed = "1", tries = 300)
    void narrowsInEitherForm(@ForAll long seed, @ForAll @IntRange(max = 500) int total, @ForAll boolean asBits) {
        Random random = new Random(seed);
        Scratch scratch = new Scratch();
        int[] outer = someOf(total, random);
        int[] inner = someOf(outer.length, random);
        Selection selection = Selection.ofRows(outer, outer.length, total);
        if (asBits) selection = Selection.ofBits(selection.bits(scratch), total);
        Selection narrowed = selection.narrow(Selection.ofRows(inner, inner.length, outer.length), scratch);
        assertThat(Arrays.copyOf(narrowed.rows(scratch), narrowed.count()))
                .isEqualTo(Arrays.stream(inner).map(i -> outer[i]).toArray());
        assertThat(selection.and(narrowed.not(scratch), scratch).count()).isEqualTo(outer.length - inner.length);
    }

    private static int[] someOf(int total, Random random) {
        int density = random.nextInt(11);
        return IntStream.range(0, total)
                .filter(_ -> random.nextInt(10) < density)
                .toArray();
    }
}
