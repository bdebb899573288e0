package io.pdstore.exec.function.number;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.function.loop.Loops;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class DivisorTest {
    @Property(seed = "1")
    void agreesWithDivision(
            @ForAll long any, @ForAll @LongRange(min = 1) long large, @ForAll @IntRange(max = 62) int shift) {
        long value = Math.max(1, large >> shift);
        Divisor divisor = new Divisor(value);
        long multiple = any / value * value;
        for (long dividend :
                new long[] {any, multiple, multiple - 1, any >>> 33, Integer.MAX_VALUE, Long.MAX_VALUE, Long.MIN_VALUE
                }) {
            assertThat(divisor.floor(dividend)).isEqualTo(Math.floorDiv(dividend, value));
            FlatVector[] arguments = {new LongVector(new long[] {dividend}, null, 1)};
            assertThat(Loops.values(divisor.body(false).apply(arguments, 1, Scratch.UNPOOLED))[0])
                    .isEqualTo(dividend / value);
            assertThat(Loops.values(divisor.body(true).apply(arguments, 1, Scratch.UNPOOLED))[0])
                    .isEqualTo(dividend % value);
        }
    }
}
