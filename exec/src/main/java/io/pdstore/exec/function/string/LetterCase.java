package io.pdstore.exec.function.string;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.plan.ScalarFunction;

/** Changes the case of each code point on its own, for a whole batch in one pass. */
public enum LetterCase implements ScalarFunction.Body {
    LOWER('A', 'Z'),
    UPPER('a', 'z');

    private static final int SHARP_S = 0xDF;
    private static final int CAPITAL_SHARP_S = 0x1E9E;

    /** Added to seven bits, these carry into the eighth from the first letter on, and past the last. */
    private final long fromFirst;

    private final long pastLast;

    LetterCase(char first, char last) {
        fromFirst = (0x80 - first) * Utf8.EACH_BYTE;
        pastLast = (0x7F - last) * Utf8.EACH_BYTE;
    }

    @Override
    public FlatVector apply(FlatVector[] arguments, int count, Scratch scratch) {
        BytesVector copy = contiguousCopy((BytesVector) arguments[0], count, scratch);
        byte[] data = copy.data();
        int end = count == 0 ? 0 : copy.ends()[count - 1];
        if (changeAscii(data, end, fromFirst, pastLast)) return copy;
        for (int at = Utf8.skipAscii(data, 0, end); at < end; at = Utf8.skipAscii(data, at, end)) {
            int width = Utf8.width(data[at]);
            int changed = change(Utf8.decode(data, at));
            if (Utf8.encodedWidth(changed) != width) return changeWidths(copy, scratch);
            Utf8.encode(changed, data, at);
            at += width;
        }
        return copy;
    }

    /** Eight bytes at a time, running into the array's slack. Returns whether all were ASCII. */
    private static boolean changeAscii(byte[] data, int end, long fromFirst, long pastLast) {
        Words.put(data, end, 0);
        long any = 0;
        for (int at = 0; at < end; at += Long.BYTES) {
            long word = Words.get(data, at);
            long seven = word & ~Utf8.HIGH_BITS;
            long letters = ((seven + fromFirst) ^ (seven + pastLast)) & ~word & Utf8.HIGH_BITS;
            Words.put(data, at, word ^ (letters >>> 2));
            any |= word;
        }
        return (any & Utf8.HIGH_BITS) == 0;
    }

    private int change(int codePoint) {
        if (this == LOWER) return Character.toLowerCase(codePoint);
        return codePoint == SHARP_S ? CAPITAL_SHARP_S : Character.toUpperCase(codePoint);
    }

    /** For the few letters whose other case has another length. Changing a letter twice does no harm. */
    private FlatVector changeWidths(BytesVector strings, Scratch scratch) {
        VectorBuilder out = new VectorBuilder(Type.VARCHAR, strings.count(), scratch);
        byte[] data = strings.data();
        for (int row = 0; row < strings.count(); row++) {
            for (int at = strings.starts()[row], end = strings.ends()[row]; at < end; ) {
                int next = Utf8.skipAscii(data, at, end);
                out.append(data, at, next);
                if (next == end) break;
                Utf8.append(change(Utf8.decode(data, next)), out);
                at = next + Utf8.width(data[next]);
            }
            out.endValue();
        }
        return out.build().withNulls(strings.nulls());
    }

    /** NULL rows come out empty, so that the bytes are valid UTF-8 from end to end. */
    private static BytesVector contiguousCopy(BytesVector strings, int count, Scratch scratch) {
        if (count == 0 || strings.nulls() != null || !strings.isContiguous()) {
            return new Concatenation(true).apply(new FlatVector[] {strings}, count, scratch);
        }
        int first = strings.starts()[0];
        int[] starts = scratch.ints(count);
        int[] ends = scratch.ints(count);
        for (int i = 0; i < count; i++) {
            starts[i] = strings.starts()[i] - first;
            ends[i] = strings.ends()[i] - first;
        }
        byte[] data = scratch.bytes(ends[count - 1]);
        System.arraycopy(strings.data(), first, data, 0, ends[count - 1]);
        return new BytesVector(data, starts, ends, null, count);
    }
}
