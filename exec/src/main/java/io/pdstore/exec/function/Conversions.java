package io.pdstore.exec.function;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.value.Type.Kind;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.loop.Row;
import io.pdstore.exec.function.number.DoubleToLong;
import io.pdstore.exec.function.number.Exact;
import io.pdstore.exec.function.number.LongToDouble;
import io.pdstore.exec.function.number.Rescale;
import io.pdstore.exec.function.text.ArrayText;
import io.pdstore.exec.function.text.NumberParser;
import io.pdstore.exec.function.text.TimeParser;
import io.pdstore.exec.function.time.Micros;
import io.pdstore.exec.plan.ScalarFunction.Body;
import java.math.RoundingMode;

/** The code of each cast. */
final class Conversions {
    private static final int SHOWN_CHARACTERS = 80;

    /** Adds the converted row and returns true, or adds nothing. */
    private interface Attempt {
        boolean add(Row row, VectorBuilder out);
    }

    private Conversions() {}

    /** Whether some value of one type has no counterpart in the other. */
    static boolean mayFail(Type from, Type to) {
        if (from.equals(to) || from.kind() == Kind.NULL || to.kind() == Kind.VARCHAR) return false;
        if (from.kind() == Kind.ARRAY && to.kind() == Kind.ARRAY) return mayFail(from.element(), to.element());
        if (from.kind() == Kind.VARCHAR || from.kind() == Kind.DATE) return true;
        if (!Types.isExact(to)) return false;
        int carry = from.scale() > to.scale() ? 1 : 0;
        int room = to.kind() == Kind.DECIMAL ? Types.wholeDigits(to) : Types.wholeDigits(to) - 1;
        return from.isDouble() || Types.wholeDigits(from) + carry > room;
    }

    /** @param lenient whether a value that does not convert gives NULL, and not an error */
    static Body body(Type from, Type to, boolean lenient) {
        if (from.equals(to)) return (arguments, _, _) -> arguments[0];
        if (from.kind() == Kind.NULL) return Loops.build(to, false, (_, out) -> out.addNull());
        if (to.kind() == Kind.VARCHAR) return (arguments, _, scratch) -> ValueText.of(from, arguments[0], scratch);
        if (to.kind() == Kind.ARRAY) return toArray(from, to, lenient);
        if (from.kind() == Kind.TIMESTAMP && to.kind() == Kind.DATE) return Loops.unary(Micros::days);
        boolean fromLong = !from.isBytes() && (Types.isExact(from) || from.kind() == Kind.BOOLEAN);
        if (fromLong && to.isDouble()) return new LongToDouble(from.scale());
        Body general = rowByRow(from, to, lenient);
        if (!Types.isExact(to) || to.isBytes()) return general;
        if (from.isDouble()) return new DoubleToLong(to, general);
        if (!fromLong) return general;
        int gain = to.scale() - from.scale();
        if (gain == 0 && !mayFail(from, to)) return body(to, to, lenient);
        return new Rescale(to, Math.max(0, -gain), RoundingMode.HALF_UP, Math.max(0, gain), general);
    }

    private static Body rowByRow(Type from, Type to, boolean lenient) {
        Attempt attempt = from.kind() == Kind.VARCHAR ? fromText(to) : attempt(from, to);
        return Loops.build(to, true, (row, out) -> {
            if (attempt.add(row, out)) return;
            if (!lenient) throw failure(from, to, row.vector(0), row.index());
            out.addNull();
        });
    }

    private static Attempt fromText(Type to) {
        return switch (to.kind()) {
            case BOOLEAN -> (row, out) -> NumberParser.bool(row.data(0), row.from(0), row.to(0), out);
            case BIGINT, HUGEINT, DECIMAL ->
                (row, out) -> NumberParser.exact(to, row.data(0), row.from(0), row.to(0), out);
            case DOUBLE -> (row, out) -> NumberParser.real(row.data(0), row.from(0), row.to(0), out);
            case DATE -> (row, out) -> TimeParser.date(row.data(0), row.from(0), row.to(0), out);
            case TIMESTAMP -> (row, out) -> TimeParser.timestamp(row.data(0), row.from(0), row.to(0), out);
            case INTERVAL -> (row, out) -> TimeParser.interval(row.data(0), row.from(0), row.to(0), out);
            default -> throw unsupported(Type.VARCHAR, to);
        };
    }

    private static Attempt attempt(Type from, Type to) {
        if (from.kind() == Kind.DATE && to.kind() == Kind.TIMESTAMP) {
            return (row, out) -> Micros.covers(row.integer(0)) && add(row.integer(0) * Micros.DAY, out);
        }
        if (!from.isNumeric() && from.kind() != Kind.BOOLEAN) throw unsupported(from, to);
        if (to.kind() == Kind.BOOLEAN) {
            if (from.isDouble()) return (row, out) -> add(row.real(0) != 0 ? 1 : 0, out);
            return (row, out) -> add((row.high(0) | row.low(0)) != 0 ? 1 : 0, out);
        }
        if (!to.isNumeric()) throw unsupported(from, to);
        if (from.isDouble()) return (row, out) -> Exact.addReal(to, row.real(0), out);
        if (!to.isDouble()) return (row, out) -> Exact.addRescaled(to, row.high(0), row.low(0), from.scale(), out);
        return (row, out) ->
                add(Double.doubleToRawLongBits(Exact.toDouble(row.high(0), row.low(0), from.scale())), out);
    }

    private static boolean add(long value, VectorBuilder out) {
        out.addLong(value);
        return true;
    }

    private static Body toArray(Type from, Type to, boolean lenient) {
        if (from.kind() != Kind.ARRAY && from.kind() != Kind.VARCHAR) throw unsupported(from, to);
        Body each = body(from.kind() == Kind.ARRAY ? from.element() : from, to.element(), lenient);
        return (arguments, count, scratch) -> {
            ArrayElements elements = from.kind() == Kind.ARRAY
                    ? ArrayElements.of(from.element(), arguments[0], count, scratch)
                    : split((BytesVector) arguments[0], count, to, lenient, scratch);
            return elements.map(each, to.element(), scratch);
        };
    }

    private static ArrayElements split(BytesVector texts, int count, Type to, boolean lenient, Scratch scratch) {
        VectorBuilder elements = new VectorBuilder(Type.VARCHAR, count, scratch);
        int[] offsets = scratch.ints(count + 1);
        boolean[] nulls = scratch.booleans(count);
        offsets[0] = 0;
        for (int row = 0; row < count; row++) {
            nulls[row] = texts.isNull(row)
                    || !ArrayText.split(texts.data(), texts.starts()[row], texts.ends()[row], elements);
            if (nulls[row] && !texts.isNull(row) && !lenient) throw failure(Type.VARCHAR, to, texts, row);
            offsets[row + 1] = elements.count();
        }
        return new ArrayElements(elements.build(), offsets, nulls, count);
    }

    /** A value as a message shows it. */
    static String quoted(String text) {
        return "'" + (text.length() > SHOWN_CHARACTERS ? text.substring(0, SHOWN_CHARACTERS) + "..." : text) + "'";
    }

    private static PdStoreException failure(Type from, Type to, FlatVector values, int row) {
        String text = ValueText.toString(from, values, row);
        String problem =
                from.kind() == Kind.VARCHAR ? quoted(text) + " to " + to : text + " to " + to + ": it is out of range";
        return new PdStoreException("Cannot convert " + problem + ". TRY_CAST gives NULL for such values");
    }

    private static PdStoreException unsupported(Type from, Type to) {
        return new PdStoreException("There is no cast from " + from + " to " + to);
    }
}
