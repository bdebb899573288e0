package io.pdstore.formats.infer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class NumbersTest {
    @Property(tries = 200, seed = "1")
    void aDoubleFitsExactlyIfItPrintsAsTheSameNumber(@ForAll Random random) {
        Numbers numbers = new Numbers(false);
        for (int i = 0; i < 1000; i++) {
            double start = random.nextInt(10) == 0
                    ? Math.scalb(1.0, random.nextInt(70) - 20)
                    : random.nextDouble() * Math.pow(10, random.nextInt(22) - 6);
            BigDecimal printed = BigDecimal.valueOf(start);
            BigDecimal near = random.nextBoolean()
                    ? new BigDecimal(start).round(new MathContext(16 + random.nextInt(2)))
                    : printed;
            BigDecimal number = near.add(near.ulp().multiply(BigDecimal.valueOf(random.nextInt(3) - 1L)));
            if (number.scale() <= 0) continue;
            byte[] text = number.toString().getBytes(UTF_8);
            double expected = Double.parseDouble(number.toString());
            boolean fits = numbers.readDouble(text, 0, text.length, false);
            assertThat(fits ? Double.longBitsToDouble(numbers.value) : null)
                    .as("%s", number)
                    .isEqualTo(BigDecimal.valueOf(expected).compareTo(number) == 0 ? expected : null);
        }
    }

    @Property(tries = 500, seed = "2")
    void longsComeBackAndAStrayCharacterIsNoticed(@ForAll long value, @ForAll byte stray, @ForAll Random random) {
        Numbers numbers = new Numbers(false);
        byte[] text = Long.toString(value).getBytes(UTF_8);
        assertThat(numbers.readLong(text, 0, text.length)).isTrue();
        assertThat(numbers.value).isEqualTo(value);
        if (stray == '-' || (stray >= '0' && stray <= '9')) return;
        text[random.nextInt(text.length)] = stray;
        assertThat(numbers.readLong(text, 0, text.length)).isFalse();
    }
}
