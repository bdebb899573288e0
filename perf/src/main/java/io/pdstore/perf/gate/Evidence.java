package io.pdstore.perf.gate;

/**
 * The times of one benchmark so far, a pair per round. Noise only ever adds time, so the best runs are compared; and a
 * slowdown must show in each of many rounds, which chance alone seldom brings about.
 */
final class Evidence {
    enum Verdict {
        UNDECIDED,
        PASSED,
        SLOWER
    }

    private static final int LEAST_ROUNDS = 2;
    private static final int MOST_ROUNDS = 7;

    private final double tolerance;
    private double bestBase = Double.POSITIVE_INFINITY;
    private double bestHead = Double.POSITIVE_INFINITY;
    private int rounds;
    private int roundsLost;

    /** @param tolerance the share by which a time may grow, such as 0.1 */
    Evidence(double tolerance) {
        this.tolerance = tolerance;
    }

    void add(double base, double head) {
        bestBase = Math.min(bestBase, base);
        bestHead = Math.min(bestHead, head);
        rounds++;
        if (head > base) roundsLost++;
    }

    int rounds() {
        return rounds;
    }

    /** Above 1 if the working tree is slower. */
    double ratio() {
        return bestHead / bestBase;
    }

    /** One round that the working tree wins is put down to a disturbed run of the base. */
    Verdict verdict() {
        if (rounds < LEAST_ROUNDS) return Verdict.UNDECIDED;
        if (ratio() <= 1 + tolerance || rounds - roundsLost > 1) return Verdict.PASSED;
        return rounds < MOST_ROUNDS ? Verdict.UNDECIDED : Verdict.SLOWER;
    }
}
