package io.pdstore.exec.function.text;

import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.string.Words;
import io.pdstore.exec.function.time.ByDay;
import io.pdstore.exec.function.time.Days;
import io.pdstore.exec.function.time.Micros;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A time format in which every field has its fixed place, so that a row is a copy of one text with digits filled in. */
record FixedTimeFormat(byte[] text, char[] codes, int[] places) {
    private static final String CODES = "YmdHMS";

    static @Nullable FixedTimeFormat of(TimeFormat.Item[] items) {
        byte[] text = new byte[4 * items.length + Scratch.SLACK];
        char[] codes = new char[items.length];
        int[] places = new int[items.length + 1];
        int fields = 0;
        int length = 0;
        for (TimeFormat.Item item : items) {
            if (item.code() == '\0') {
                text[length++] = item.literal();
                continue;
            }
            if (!item.padded() || CODES.indexOf(item.code()) < 0) return null;
            codes[fields] = item.code();
            places[fields++] = length;
            length += TimeFormat.width(item.code());
        }
        places[fields] = length;
        return new FixedTimeFormat(text, Arrays.copyOf(codes, fields), places);
    }

    /** Null if some year does not have four digits. */
    @Nullable
    BytesVector print(FlatVector times, boolean dates, int count, Scratch scratch) {
        FlatVector[] arguments = {times};
        long[] civil = Loops.values((dates ? ByDay.ofDate(0, Days::civil) : ByDay.ofTimestamp(0, Days::civil))
                .apply(arguments, count, scratch));
        int length = places[codes.length];
        byte[] data = scratch.bytes(VectorBuilder.checkedBytes((long) length * count));
        int[] starts = scratch.ints(count);
        int[] ends = scratch.ints(count);
        int[] seconds = scratch.ints(count);
        long[] values = Loops.values(times);
        for (int i = 0; i < count; i++) {
            if (times.isNull(i)) civil[i] = 0;
            if (civil[i] < 0 || Days.year(civil[i]) > 9999) return null;
            seconds[i] = dates ? 0 : (int) (Micros.timeOfDay(values[i]) / Micros.SECOND);
            starts[i] = i * length;
            ends[i] = Words.copy(text, 0, length, data, i * length);
        }
        for (int field = 0; field < codes.length; field++)
            fill(codes[field], civil, seconds, count, data, places[field], length);
        return new BytesVector(data, starts, ends, times.nulls(), count);
    }

    private static void fill(char code, long[] civil, int[] seconds, int count, byte[] data, int at, int step) {
        for (int i = 0; i < count; i++, at += step) {
            int pair = switch (code) {
                case 'Y' -> (int) Days.year(civil[i]) / 100;
                case 'm' -> Days.month(civil[i]);
                case 'd' -> Days.day(civil[i]);
                case 'H' -> seconds[i] / 3600;
                case 'M' -> seconds[i] / 60 % 60;
                default -> seconds[i] % 60;
            };
            NumberPrinter.putPair(pair, data, at);
            if (code == 'Y') NumberPrinter.putPair((int) Days.year(civil[i]) - 100 * pair, data, at + 2);
        }
    }
}
