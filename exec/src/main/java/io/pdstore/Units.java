package io.pdstore;

import java.util.Locale;

/** Quantities as people read them. */
public final class Units {
    private Units() {}

    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String bytes(long bytes) {
        if (bytes < 1000) return bytes + " B";
        int power = (int) Math.log10((double) bytes) / 3;
        return oneDecimal(bytes / Math.pow(1000, power)) + " " + "kMGTPE".charAt(power - 1) + "B";
    }

    public static String duration(long nanos) {
        return nanos < 1e9 ? oneDecimal(nanos / 1e6) + " ms" : oneDecimal(nanos / 1e9) + " s";
    }

    public static String percent(long part, long whole) {
        return oneDecimal(100.0 * part / whole) + "%";
    }

    private static String oneDecimal(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }
}
