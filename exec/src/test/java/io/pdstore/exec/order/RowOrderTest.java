package io.pdstore.exec.order;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.value.Interval;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RowOrderTest {
    private static final List<Type> TYPES =
            List.of(Type.BIGINT, Type.DOUBLE, Type.VARCHAR, Type.HUGEINT, Type.INTERVAL);

    @Property(seed = "1", tries = 300)
    void sortsAsAStableComparisonSortDoes(@ForAll long seed, @ForAll @IntRange(max = 400) int count) {
        Random random = new Random(seed);
        List<RowOrder.Key> keys = new ArrayList<>();
        Vector[] vectors = new Vector[1 + random.nextInt(3)];
        for (int k = 0; k < vectors.length; k++) {
            Type type = TYPES.get(random.nextInt(TYPES.size()));
            keys.add(new RowOrder.Key(type, random.nextBoolean(), random.nextBoolean()));
            vectors[k] = JavaValues.vector(
                    type,
                    Stream.generate(() -> value(type, random)).limit(count).toList());
        }
        RowOrder order = new RowOrder(keys);
        int limit = random.nextBoolean() ? count : random.nextInt(count + 1);

        int[] sorted = order.sort(vectors, count, limit, new Scratch());

        assertThat(Arrays.stream(sorted, 0, limit).boxed().toList())
                .isEqualTo(IntStream.range(0, count)
                        .boxed()
                        .sorted((a, b) -> order.compare(vectors, a, vectors, b))
                        .limit(limit)
                        .toList());
    }

    private static Object value(Type type, Random random) {
        if (random.nextInt(8) == 0) return null;
        long[] longs = {Long.MIN_VALUE, Long.MAX_VALUE, 0, -1, random.nextLong(), random.nextInt(300)};
        double[] doubles = {Double.NaN, -0.0, 0.0, Double.NEGATIVE_INFINITY, random.nextGaussian()};
        long number = longs[random.nextInt(longs.length)];
        return switch (type.kind()) {
            case BIGINT -> number;
            case DOUBLE -> doubles[random.nextInt(doubles.length)];
            case HUGEINT ->
                BigInteger.valueOf(number).shiftLeft(random.nextInt(2) * 40).add(BigInteger.valueOf(random.nextInt(2)));
            case INTERVAL -> new Interval(random.nextInt(2), random.nextInt(3) * 15, random.nextInt(2));
            default ->
                "\0".repeat(random.nextInt(2) * 8) + "é".repeat(random.nextInt(9)) + "\0a".substring(random.nextInt(3));
        };
    }
}
