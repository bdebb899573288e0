package io.pdstore.codec.vector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ElementsTest {
    @Property(seed = "1", tries = 600)
    void compactFormsBehaveAsTheirArrays(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 600) int count, @ForAll boolean asRuns) {
        Random random = new Random(seed);
        Scratch scratch = new Scratch();
        Selection marks = some(count, asRuns, random);
        int[] values = random.ints(count + Scratch.SLACK, 0, 4).toArray();
        Elements elements =
                asRuns ? Elements.runs(values, marks, scratch) : Elements.exceptions(values, marks, scratch);
        int[] all = array(elements);

        Selection rows = random.nextInt(8) == 0 ? marks : some(count, false, random);
        int[] picked = Arrays.stream(rows.rows(scratch), 0, rows.count())
                .map(row -> all[row])
                .toArray();
        Elements selected = elements.select(rows, scratch);
        assertThat(array(selected)).isEqualTo(picked);

        Selection odd = selected.where(
                (tested, n) -> {
                    int[] passing = IntStream.range(0, n)
                            .filter(i -> tested[i] % 2 == 1)
                            .toArray();
                    return Selection.ofRows(passing, passing.length, n);
                },
                scratch);
        assertThat(Arrays.copyOf(odd.rows(scratch), odd.count()))
                .isEqualTo(IntStream.range(0, picked.length)
                        .filter(i -> picked[i] % 2 == 1)
                        .toArray());
    }

    private static int[] array(Elements elements) {
        return Arrays.copyOf(elements.array(), elements.count());
    }

    private static Selection some(int total, boolean withFirst, Random random) {
        int rarity = 1 + random.nextInt(random.nextBoolean() ? 3 : 150);
        int[] rows = IntStream.range(0, total)
                .filter(row -> (withFirst && row == 0) || random.nextInt(rarity) == 0)
                .toArray();
        return Selection.ofRows(rows, rows.length, total);
    }
}
