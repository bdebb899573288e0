package io.pdstore.perf.gate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EvidenceTest {
    /** Counts the slowdowns found in many benchmarks whose runs are up to 8% late, and one in ten of them 50%. */
    private static long alarms(double slowdown) {
        Random random = new Random(1);
        DoubleSupplier noise = () -> 1 + 0.08 * random.nextDouble() + (random.nextInt(10) == 0 ? 0.5 : 0);
        return IntStream.range(0, 1000)
                .filter(_ -> {
                    Evidence evidence = new Evidence(0.1);
                    while (evidence.verdict() == Evidence.Verdict.UNDECIDED)
                        evidence.add(noise.getAsDouble(), slowdown * noise.getAsDouble());
                    return evidence.verdict() == Evidence.Verdict.SLOWER;
                })
                .count();
    }

    @Test
    void noiseAlonePasses() {
        assertThat(alarms(1)).isZero();
    }

    @Test
    void aSlowdownIsFound() {
        assertThat(alarms(1.3)).isGreaterThan(800);
        assertThat(alarms(2)).isEqualTo(1000);
    }
}
