package io.pdstore.codec.block;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.kernel.VerticalPacking;
import io.pdstore.codec.vector.Elements;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Up to 65,536 integers, read in place, in whichever layout is smallest. Immutable; it is valid as long as the memory.
 *
 * <pre>
 * | layout (1) | width (1) | listed (1) | 0 (1) | count (4) | values (4) | minimum (4) | common (4) | 0 (4) |
 * | marks: RUNS marks where each run starts, EXCEPTIONS the rows that are not common. They are a bit per row, in
 *   64-bit words; or, if they are listed, the marked rows (2 each), padded to a multiple of 8 bytes |
 * | the values less the minimum, in {@link VerticalPacking}: one per row, per run or per exception |
 * </pre>
 */
public final class IntBlock {
    public enum Layout {
        CONSTANT(0),
        PACKED(1),
        RUNS(2),
        EXCEPTIONS(3);

        private final int code;

        Layout(int code) {
            this.code = code;
        }
    }

    private static final Layout[] LAYOUTS = Layout.values();
    private static final int HEADER_BYTES = 24;
    private static final int LANES = VerticalPacking.LANES;

    /** Fetching one value costs about as much as unpacking this many. */
    private static final int FETCH_COST = 48;

    /** So many values fill whole words at any width. */
    private static final int STRIDE = LANES * Integer.SIZE;

    private static final int STRIDES_AT_A_TIME = 8;

    private final MemorySegment memory;
    private final long marksOffset;
    private final long valuesOffset;
    private final Layout layout;
    private final int width;
    private final boolean listsMarks;
    private final int count;
    private final int valueCount;
    private final int minimum;
    private final int common;

    private IntBlock(MemorySegment memory, long offset) {
        int[] header = new int[HEADER_BYTES / Integer.BYTES];
        MemorySegment.copy(memory, LittleEndian.INT, offset, header, 0, header.length);
        this.memory = memory;
        this.layout = LAYOUTS[header[0] & 0xFF];
        this.width = header[0] >>> 8 & 0xFF;
        this.listsMarks = header[0] >>> 16 != 0;
        this.count = header[1];
        this.valueCount = header[2];
        this.minimum = header[3];
        this.common = header[4];
        this.marksOffset = offset + HEADER_BYTES;
        this.valuesOffset = marksOffset + (hasMarks() ? markBytes(count, valueCount, listsMarks) : 0);
    }

    public static IntBlock open(MemorySegment memory, long offset) {
        return new IntBlock(memory, offset);
    }

    public static byte[] encode(int[] values, int count) {
        return IntBlockEncoder.smallest(values, count);
    }

    /** A block in which {@link #get} takes constant time. */
    public static byte[] encodePacked(int[] values, int count) {
        return write(Layout.PACKED, Selection.all(count), values, 0);
    }

    public static int packedBytes(int count, int width) {
        return HEADER_BYTES + VerticalPacking.words(count, width) * Integer.BYTES;
    }

    /** A list is used where it takes at most half the room of the bits, as it is slower to read. */
    private static boolean listsMarks(int count, int marks) {
        return marks * 2 * Character.SIZE <= count;
    }

    static int markBytes(int count, int marks) {
        return markBytes(count, marks, listsMarks(count, marks));
    }

    private static int markBytes(int count, int marks, boolean listed) {
        return Selection.words(listed ? marks * Character.SIZE : count) * Long.BYTES;
    }

    /** @param marks the rows that the values are for */
    static byte[] write(Layout layout, Selection marks, int[] values, int common) {
        int count = marks.total();
        int valueCount = marks.count();

        Bounds bounds = Bounds.of(values, valueCount);
        int minimum = bounds.min();
        int width = bounds.width();
        if (layout == Layout.PACKED && width == 0) layout = Layout.CONSTANT;
        boolean hasMarks = layout == Layout.RUNS || layout == Layout.EXCEPTIONS;
        boolean listed = hasMarks && listsMarks(count, valueCount);
        int markBytes = hasMarks ? markBytes(count, valueCount) : 0;
        ByteBuffer out = LittleEndian.allocate(packedBytes(valueCount, width) + markBytes);
        out.putInt(layout.code | width << 8 | (listed ? 1 << 16 : 0));
        out.putInt(count).putInt(valueCount).putInt(minimum).putInt(common).putInt(0);
        if (listed) {
            int[] rows = marks.rows(Scratch.UNPOOLED);
            for (int i = 0; i < valueCount; i++) out.putChar((char) rows[i]);
        } else if (hasMarks) {
            out.asLongBuffer().put(marks.bits(Scratch.UNPOOLED), 0, Selection.words(count));
        }
        out.position(HEADER_BYTES + markBytes);

        int[] packed = VerticalPacking.pack(values, valueCount, minimum, width);
        out.asIntBuffer().put(packed, 0, VerticalPacking.words(valueCount, width));
        return out.array();
    }

    public int count() {
        return count;
    }

    public Layout layout() {
        return layout;
    }

    public int byteSize() {
        return packedBytes(valueCount, width) + (int) (valuesOffset - marksOffset);
    }

    private boolean hasMarks() {
        return layout == Layout.RUNS || layout == Layout.EXCEPTIONS;
    }

    /** The rows that do not hold a value, if that is the common one, so that no other need be read; else null. */
    public @Nullable Selection otherThan(int value, Scratch scratch) {
        return layout == Layout.EXCEPTIONS && common == value
                ? Selection.ofBits(marks(scratch), valueCount, count)
                : null;
    }

    public int get(int row) {
        if (!hasMarks()) return value(row);
        return read(Selection.ofRows(new int[] {row}, 1, count), 0, Scratch.UNPOOLED)[0];
    }

    /** The selected values plus {@code base}, one for each row. */
    public int[] read(Selection rows, int base, Scratch scratch) {
        return readCompact(rows, base, scratch).array();
    }

    /** The selected values plus {@code base}, still as runs or exceptions if they are stored so. */
    public Elements readCompact(Selection rows, int base, Scratch scratch) {
        if (layout == Layout.CONSTANT) return Elements.constant(minimum + base, rows.count(), scratch);
        if (rows.count() * FETCH_COST < (hasMarks() ? valueCount / 4 + count / 8 : count)) {
            return Elements.plain(fetch(rows.rows(scratch), rows.count(), base, scratch), rows.count());
        }
        if (layout == Layout.PACKED && !rows.isAll()) return Elements.plain(unpack(rows, base, scratch), rows.count());
        int[] values = unpack(base, scratch);
        if (layout == Layout.PACKED) return Elements.plain(values, count);
        Selection marks = Selection.ofBits(marks(scratch), valueCount, count);
        if (layout == Layout.RUNS) return Elements.runs(values, marks, scratch).select(rows, scratch);
        values[valueCount] = common + base;
        return Elements.exceptions(values, marks, scratch).select(rows, scratch);
    }

    private int[] unpack(int base, Scratch scratch) {
        int[] out = scratch.ints(valueCount);
        int mark = scratch.mark();
        int words = VerticalPacking.words(valueCount, width);
        int[] packed = scratch.ints(words);
        MemorySegment.copy(memory, LittleEndian.INT, valuesOffset, packed, 0, words);
        Kernels.get().unpack(packed, width, valueCount, minimum + base, out);
        scratch.release(mark);
        return out;
    }

    /** Reads only the strides that have a selected row, a few at a time so that they stay in the nearest cache. */
    private int[] unpack(Selection rows, int base, Scratch scratch) {
        int[] out = scratch.ints(rows.count());
        long[] bits = rows.bits(scratch);
        int mark = scratch.mark();
        int[] packed = scratch.ints(STRIDES_AT_A_TIME * STRIDE);
        for (int from = 0, to = 0, at = 0; from < count; from = Math.max(to, from + STRIDE)) {
            for (to = from; to < count && to - from < STRIDES_AT_A_TIME * STRIDE && anyInStride(bits, to); )
                to += STRIDE;
            if (to == from) continue;
            int length = Math.min(to, count) - from;
            long offset = valuesOffset + (long) VerticalPacking.words(from, width) * Integer.BYTES;
            MemorySegment.copy(memory, LittleEndian.INT, offset, packed, 0, VerticalPacking.words(length, width));
            at = Kernels.get().unpackMarked(packed, width, length, minimum + base, bits, from / Long.SIZE, out, at);
        }
        scratch.release(mark);
        return out;
    }

    private boolean anyInStride(long[] bits, int first) {
        for (int w = first / Long.SIZE, end = Selection.words(Math.min(count, first + STRIDE)); w < end; w++) {
            if (bits[w] != 0) return true;
        }
        return false;
    }

    private long[] marks(Scratch scratch) {
        long[] marks = scratch.longs(Selection.words(count));
        if (!listsMarks) {
            MemorySegment.copy(memory, LittleEndian.LONG, marksOffset, marks, 0, Selection.words(count));
            return marks;
        }
        int[] pairs = scratch.ints(valueCount / 2 + 1);
        MemorySegment.copy(memory, LittleEndian.INT, marksOffset, pairs, 0, (valueCount + 1) / 2);
        Arrays.fill(marks, 0, Selection.words(count), 0);
        for (int i = 0; i < valueCount; i++) {
            int row = (char) (pairs[i >>> 1] >>> (i * Character.SIZE));
            marks[row >>> 6] |= 1L << row;
        }
        return marks;
    }

    private int[] fetch(int[] rows, int rowCount, int base, Scratch scratch) {
        int[] out = scratch.ints(rowCount);
        if (layout == Layout.PACKED) {
            for (int i = 0; i < rowCount; i++) out[i] = value(rows[i]) + base;
            return out;
        }
        long[] marks = marks(scratch);
        for (int i = 0, word = 0, marksBefore = 0; i < rowCount; i++) {
            for (; word < rows[i] >>> 6; word++) marksBefore += Long.bitCount(marks[word]);
            long upToRow = marks[word] << ~rows[i];
            boolean isCommon = layout == Layout.EXCEPTIONS && upToRow >= 0;
            out[i] = (isCommon ? common : value(marksBefore + Long.bitCount(upToRow) - 1)) + base;
        }
        return out;
    }

    private int value(int index) {
        if (width == 0) return minimum;
        int bit = index / LANES * width;
        long at = valuesOffset + (long) ((bit >>> 5) * LANES + index % LANES) * Integer.BYTES;
        // Reading the same word again where the value does not reach the next avoids a branch.
        long next = at + (((bit & 31) + width - 1) >>> 5) * (long) (LANES * Integer.BYTES);
        int value = memory.get(LittleEndian.INT, at) >>> bit | memory.get(LittleEndian.INT, next) << 1 << ~bit;
        return (value & VerticalPacking.mask(width)) + minimum;
    }
}
