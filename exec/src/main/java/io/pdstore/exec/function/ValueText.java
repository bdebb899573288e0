package io.pdstore.exec.function;

import io.pdstore.codec.value.Int128;
import io.pdstore.codec.value.Interval;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.text.ArrayText;
import io.pdstore.exec.function.text.NumberPrinter;
import io.pdstore.exec.function.text.TimePrinter;

/** Spells values as a cast to VARCHAR does. */
public final class ValueText {
    private ValueText() {}

    /** Appends one row's text to the value that {@code out} has open; for NULL that is {@code NULL}. */
    public static void append(Type type, FlatVector values, int row, VectorBuilder out) {
        if (values.isNull(row)) NumberPrinter.ascii("NULL", out);
        else if (values instanceof BytesVector bytes)
            append(type, bytes.data(), bytes.starts()[row], bytes.ends()[row], out);
        else append(type, ((LongVector) values).values()[row], out);
    }

    /** The text of every row, with NULL staying NULL. */
    public static BytesVector of(Type type, FlatVector values, Scratch scratch) {
        if (type.kind() == Type.Kind.VARCHAR) return (BytesVector) values;
        Loops.Writer writer = switch (type.kind()) {
            case BIGINT ->
                (row, out) -> {
                    NumberPrinter.integer(row.integer(0), out);
                    out.endValue();
                };
            case TIMESTAMP ->
                (row, out) -> {
                    TimePrinter.timestamp(row.integer(0), out);
                    out.endValue();
                };
            default ->
                (row, out) -> {
                    append(type, values, row.index(), out);
                    out.endValue();
                };
        };
        return (BytesVector)
                Loops.build(Type.VARCHAR, true, writer).apply(new FlatVector[] {values}, values.count(), scratch);
    }

    public static String toString(Type type, FlatVector values, int row) {
        VectorBuilder out = new VectorBuilder(Type.VARCHAR, 1, Scratch.UNPOOLED);
        append(type, values, row, out);
        out.endValue();
        return ((BytesVector) out.build()).getString(0);
    }

    private static void append(Type type, long value, VectorBuilder out) {
        switch (type.kind()) {
            case BOOLEAN -> NumberPrinter.ascii(value != 0 ? "true" : "false", out);
            case DOUBLE -> NumberPrinter.real(Double.longBitsToDouble(value), out);
            case DATE -> TimePrinter.date(value, out);
            case TIMESTAMP -> TimePrinter.timestamp(value, out);
            default -> NumberPrinter.exact(type, value >> 63, value, out);
        }
    }

    private static void append(Type type, byte[] data, int from, int to, VectorBuilder out) {
        switch (type.kind()) {
            case VARCHAR -> out.append(data, from, to);
            case INTERVAL -> TimePrinter.interval(Interval.read(data, from), out);
            case ARRAY -> appendArray(type.element(), ArrayElements.of(type.element(), data, from, to), out);
            default -> NumberPrinter.exact(type, Int128.high(data, from), Int128.low(data, from), out);
        }
    }

    private static void appendArray(Type element, FlatVector elements, VectorBuilder out) {
        out.append((byte) '[');
        for (int i = 0; i < elements.count(); i++) {
            if (i > 0) NumberPrinter.ascii(", ", out);
            int start = out.extend(0);
            append(element, elements, i, out);
            if (!elements.isNull(i) && element.kind() != Type.Kind.ARRAY) ArrayText.quote(start, out);
        }
        out.append((byte) ']');
    }
}
