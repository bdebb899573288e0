package io.pdstore.codec.value;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.ValueOrder;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class JavaValuesTest {
    @Property(seed = "1", tries = 300)
    void wideIntegersKeepValueAndOrder(@ForAll long a, @ForAll long b, @ForAll long c) {
        assertKeepsOrder(
                Type.HUGEINT,
                BigInteger.valueOf(a).multiply(BigInteger.valueOf(b)),
                BigInteger.valueOf(c),
                Comparator.naturalOrder());
    }

    @Property(seed = "2", tries = 300)
    void doublesKeepValueAndOrder(@ForAll double a, @ForAll double b) {
        assertKeepsOrder(Type.DOUBLE, a, b, Comparator.naturalOrder());
    }

    @Property(seed = "3", tries = 500)
    void arraysKeepValueAndOrder(@ForAll("words") List<String> a, @ForAll("words") List<String> b) {
        Comparator<List<String>> order = (x, y) -> Arrays.compare(
                x.toArray(String[]::new), y.toArray(String[]::new), Comparator.nullsLast(Comparator.naturalOrder()));
        assertKeepsOrder(Type.arrayOf(Type.VARCHAR), a, b, order);
    }

    @Provide
    Arbitrary<List<String>> words() {
        return Arbitraries.strings()
                .withChars('\0', '\1', 'a')
                .ofMaxLength(3)
                .injectNull(0.2)
                .list()
                .ofMaxSize(3);
    }

    @Test
    void everyTypeComesBackWhole() {
        Map<Type, Object> samples = Map.of(
                Type.BOOLEAN,
                true,
                Type.decimal(5, 2),
                new BigDecimal("-1.50"),
                Type.decimal(38, 1),
                new BigDecimal("-12345678901234567890123.5"),
                Type.DATE,
                LocalDate.of(1, 1, 1),
                Type.TIMESTAMP,
                LocalDateTime.of(1969, 12, 31, 23, 59, 59, 999_999_000),
                Type.INTERVAL,
                new Interval(-14, 3, -100_000_000_000L),
                Type.arrayOf(Type.arrayOf(Type.DOUBLE)),
                List.of(List.of(-0.0, Double.NaN), List.of()));
        samples.forEach((type, value) -> {
            FlatVector vector = JavaValues.vector(type, Arrays.asList(null, value));
            assertThat(JavaValues.get(type, vector, 0)).isNull();
            assertThat(JavaValues.get(type, vector, 1)).isEqualTo(value);
        });
    }

    @Test
    void zerosAreOneValueAndNaNsAnotherAboveInfinity() {
        double otherNaN = Double.longBitsToDouble(-1);
        FlatVector vector =
                JavaValues.vector(Type.DOUBLE, List.of(-0.0, 0.0, Double.POSITIVE_INFINITY, Double.NaN, otherNaN));
        long[] keys = ValueOrder.keys(Type.DOUBLE, (LongVector) vector, Scratch.UNPOOLED);
        assertThat(keys[0]).isEqualTo(keys[1]);
        assertThat(keys[3]).isEqualTo(keys[4]).isGreaterThan(keys[2]);
    }

    private static <T> void assertKeepsOrder(Type type, T a, T b, Comparator<T> order) {
        FlatVector vector = JavaValues.vector(type, List.of(a, b));
        assertThat(JavaValues.get(type, vector, 0)).isEqualTo(a);
        assertThat(Integer.signum(ValueOrder.compare(type, vector, 0, vector, 1)))
                .isEqualTo(Integer.signum(order.compare(a, b)));
    }
}
