package io.pdstore.exec.function;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.value.Interval;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.number.Exact;
import io.pdstore.exec.function.time.Days;
import io.pdstore.exec.plan.Expr;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class ValueTextTest {
    private static String text(Type type, Object value) {
        return ValueText.toString(type, JavaValues.vector(type, List.of(value)), 0);
    }

    private static Object parse(String text, Type type) {
        return Calls.value(Casts.tryCast(Calls.text(text), type));
    }

    @Property(seed = "1")
    void doublesHaveTheShortestDigitsThatReadBack(
            @ForAll long bits, @ForAll int digits, @ForAll @IntRange(max = 14) int scale) {
        for (double value : new double[] {Double.longBitsToDouble(bits), digits / Math.pow(10, scale), digits / 7.0}) {
            String text = text(Type.DOUBLE, value);
            assertThat(parse(text, Type.DOUBLE)).isEqualTo(value);
            if (Double.isFinite(value) && Math.abs(value) >= Double.MIN_NORMAL) {
                assertThat(new BigDecimal(text)).isEqualByComparingTo(BigDecimal.valueOf(value));
            }
        }
    }

    @Property(seed = "2")
    void exactNumbersAreSpelledAsJavaSpellsThem(@ForAll long a, @ForAll int b, @ForAll @IntRange(max = 37) int scale) {
        assertThat(text(Type.BIGINT, a)).isEqualTo(Long.toString(a));
        assertThat(parse(Long.toString(a), Type.BIGINT)).isEqualTo(a);
        Type type = Type.decimal(Type.MAX_PRECISION, scale);
        BigDecimal value = new BigDecimal(BigInteger.valueOf(a).multiply(BigInteger.valueOf(b)), scale);
        assertThat(text(type, value)).isEqualTo(value.toPlainString());
        assertThat(parse(value.toPlainString(), type)).isEqualTo(value);
        long scrambled = (a * 0x9E3779B97F4A7C15L) >> (b & 7);
        assertThat(Exact.toDouble(scrambled >> 63, scrambled, scale))
                .isEqualTo(Double.parseDouble(scrambled + "e-" + scale));
    }

    @Property(seed = "3")
    void theCalendarIsJavas(@ForAll @LongRange(min = -2_000_000_000, max = 2_000_000_000) long days) {
        LocalDate date = LocalDate.ofEpochDay(days);
        long civil = Days.civil(days);
        assertThat(LocalDate.of((int) Days.year(civil), Days.month(civil), Days.day(civil)))
                .isEqualTo(date);
        assertThat(parse(text(Type.DATE, date), Type.DATE)).isEqualTo(date);
    }

    @Property(seed = "4")
    void timesAndIntervalsReadBack(@ForAll int months, @ForAll int days, @ForAll long micros) {
        LocalDateTime time = JavaValues.dateTime(micros / 2);
        assertThat(parse(text(Type.TIMESTAMP, time), Type.TIMESTAMP)).isEqualTo(time);
        Interval interval = new Interval(months / 2, days / 2, micros / 2);
        assertThat(parse(text(Type.INTERVAL, interval), Type.INTERVAL)).isEqualTo(interval);
    }

    @Property(seed = "5")
    void arraysOfAnyStringsReadBack(@ForAll("awkward") String first, @ForAll("awkward") String second) {
        Type type = Type.arrayOf(Type.arrayOf(Type.VARCHAR));
        List<List<String>> value = List.of(Arrays.asList(first, null, second), List.of(second));
        assertThat(parse(text(type, value), type)).isEqualTo(value);
    }

    @Property(seed = "6", tries = 3000)
    void noTextMakesATryCastFail(@ForAll("awkward") String text) {
        for (String name :
                List.of("BOOLEAN", "BIGINT", "DECIMAL(30,5)", "DOUBLE", "DATE", "TIMESTAMP", "INTERVAL", "DATE[][]")) {
            assertThat(Casts.tryCast(Calls.text(text), CallCase.type(name))).isInstanceOf(Expr.Literal.class);
        }
    }

    @Provide
    Arbitrary<String> awkward() {
        return Arbitraries.of(
                        "0",
                        "1",
                        "99999999999",
                        "2020-01-02",
                        "-",
                        "+",
                        ".",
                        "e",
                        "_",
                        " ",
                        ":",
                        "day",
                        "null",
                        "[",
                        "]",
                        ",",
                        "'",
                        "\"",
                        "\\",
                        "(",
                        "é",
                        "\0")
                .list()
                .ofMaxSize(6)
                .map(pieces -> String.join("", pieces));
    }
}
