package io.pdstore.perf.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collections;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AnswerTest {
    private static Answer column(Object... values) {
        return new Answer(Stream.of(values).map(Collections::singletonList).toList());
    }

    @Test
    void numbersAreEqualAcrossClassesAndDoublesNearly() {
        assertThat(column(1L, new BigDecimal("2.50"), 0.1 + 0.2, null)
                        .difference(column(1, new BigDecimal("2.5"), 0.3, null), true))
                .isEmpty();
        assertThat(column(9007199254740993L).difference(column(BigInteger.valueOf(9007199254740992L)), true))
                .isPresent();
        assertThat(column(1.0).difference(column(1.000001), true)).isPresent();
        assertThat(column(1.0).difference(column(Double.POSITIVE_INFINITY), true))
                .isPresent();
    }

    @Test
    void orderCountsOnlyWhereAskedFor() {
        assertThat(column("a", null, "b").difference(column("b", "a", null), false))
                .isEmpty();
        assertThat(column("a", "b").difference(column("b", "a"), true)).contains("[a] instead of [b]");
        assertThat(column("a", "a").difference(column("a", "b"), false)).isPresent();
        assertThat(column("a").difference(column("a", "a"), false)).contains("1 rows instead of 2");
    }
}
