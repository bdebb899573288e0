package io.pdstore.cli.demo;

import java.util.List;
import java.util.SplittableRandom;

/** Seeded random choices, and made-up words. */
public final class Draws {
    private static final String CONSONANTS = "bcdfghklmnprstvz";
    private static final String VOWELS = "aeiou";

    private final SplittableRandom random;

    /** The same topic and number give the same draws, so the traits of a user or a page need not be stored. */
    public Draws(String topic, long number) {
        random = new SplittableRandom(new SplittableRandom(topic.hashCode()).nextLong() ^ number);
    }

    public int below(int bound) {
        return random.nextInt(bound);
    }

    /** A number below the bound, the small ones far more often: the chance of n falls as 1 / n. */
    public int skewed(int bound) {
        return Math.min(bound, (int) Math.pow(bound + 1.0, random.nextDouble())) - 1;
    }

    public String skewed(List<String> choices) {
        return choices.get(skewed(choices.size()));
    }

    public boolean oneIn(int times) {
        return below(times) == 0;
    }

    public long id() {
        return random.nextLong(Long.MAX_VALUE);
    }

    /** A size with a long tail, as latencies and payloads have. */
    public long around(double median) {
        return (long) (median * Math.exp(random.nextGaussian()));
    }

    /** A different pronounceable word for each number. */
    public static String word(int number) {
        StringBuilder word = new StringBuilder();
        int syllables = CONSONANTS.length() * VOWELS.length();
        int previous = 0;
        for (long rest = number + (long) syllables; rest > 0; rest /= syllables) {
            previous = (int) ((rest * 37 + previous) % syllables);
            word.append(CONSONANTS.charAt(previous / VOWELS.length()))
                    .append(VOWELS.charAt(previous % VOWELS.length()));
        }
        return word.toString();
    }
}
