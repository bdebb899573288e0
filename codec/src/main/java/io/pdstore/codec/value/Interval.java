package io.pdstore.codec.value;

/**
 * A span of time. Months and days are kept apart from microseconds because their length depends on the calendar.
 *
 * <pre>
 * | days in all (8) | microseconds past them (8) | months (8) | days (8) |    each as in {@link OrderedBytes#putLong}
 * </pre>
 *
 * The first {@link #LENGTH_BYTES} are the length, counting a month as 30 days, by which SQL compares intervals.
 */
public record Interval(int months, int days, long micros) {
    public static final int BYTES = 32;
    public static final int LENGTH_BYTES = 16;
    public static final long MICROS_PER_DAY = 86_400_000_000L;
    private static final long DAYS_PER_MONTH = 30;

    public static Interval read(byte[] data, int at) {
        long months = OrderedBytes.getLong(data, at + 16);
        long days = OrderedBytes.getLong(data, at + 24);
        long carried = OrderedBytes.getLong(data, at) - months * DAYS_PER_MONTH - days;
        return new Interval((int) months, (int) days, carried * MICROS_PER_DAY + OrderedBytes.getLong(data, at + 8));
    }

    public void write(byte[] data, int at) {
        OrderedBytes.putLong(data, at, months * DAYS_PER_MONTH + days + Math.floorDiv(micros, MICROS_PER_DAY));
        OrderedBytes.putLong(data, at + 8, Math.floorMod(micros, MICROS_PER_DAY));
        OrderedBytes.putLong(data, at + 16, months);
        OrderedBytes.putLong(data, at + 24, days);
    }
}
