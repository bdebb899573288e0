package io.pdstore.formats.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.ValueText;
import io.pdstore.exec.function.text.NumberParser;
import io.pdstore.exec.function.time.Micros;
import io.pdstore.formats.batch.InputColumn;
import io.pdstore.formats.batch.Syntax;
import io.pdstore.formats.input.Text;
import java.math.BigDecimal;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Reads the values of one column of a batch in one way. Spaces around a value do not count. */
final class Parser {
    private static final byte[] TRUE = "true".getBytes(UTF_8);
    private static final byte[] FALSE = "false".getBytes(UTF_8);

    private final InputColumn column;
    private final BytesVector text;
    private final Reading reading;
    private final boolean lenient;
    private final Scratch scratch;
    private final Numbers numbers;
    private final Times times;
    private final @Nullable LongVector formatted;
    private long value;
    private int integerDigits;
    private int scale;

    /** A lenient parser serves a type that the user has named. */
    Parser(InputColumn column, Reading reading, boolean lenient, @Nullable DateFormat dateFormat, Scratch scratch) {
        this.column = column;
        this.text = ValueText.of(column.type(), column.values(), scratch);
        this.reading = reading;
        this.lenient = lenient;
        this.scratch = scratch;
        this.numbers = new Numbers(lenient);
        this.times = new Times(reading, lenient);
        this.formatted =
                dateFormat != null && dateFormat.gives(reading, lenient) ? dateFormat.parse(text, scratch) : null;
    }

    /** The first value at or after {@code from} that does not fit, or the count of values. */
    int nextMisfit(int from) {
        int index = from;
        while (index < text.count() && (column.isMissing(index) || read(index))) index++;
        return index;
    }

    /** The most digits before the point in the decimals read so far. */
    int integerDigits() {
        return integerDigits;
    }

    int scale() {
        return scale;
    }

    String excerpt(int index) {
        return Text.excerpt(text.data(), text.starts()[index], text.ends()[index]);
    }

    /** Converts all values. A misfit becomes NULL if {@code tolerate} accepts it; otherwise the result is null. */
    @Nullable
    FlatVector parse(Type type, IntPredicate tolerate) {
        if (type.kind() == Type.Kind.DECIMAL) return parseDecimals(type, tolerate);
        int count = text.count();
        long[] values = scratch.longs(count);
        boolean[] nulls = scratch.booleans(count);
        boolean anyNull = false;
        for (int index = 0; index < count; index++) {
            boolean missing = column.isMissing(index);
            boolean present = !missing && read(index);
            if (!present && !missing && !tolerate.test(index)) return null;
            values[index] = value;
            nulls[index] = !present;
            anyNull |= !present;
        }
        return new LongVector(values, anyNull ? nulls : null, count);
    }

    private @Nullable FlatVector parseDecimals(Type type, IntPredicate tolerate) {
        VectorBuilder values = new VectorBuilder(type, text.count(), scratch);
        for (int index = 0; index < text.count(); index++) {
            boolean missing = column.isMissing(index);
            BigDecimal decimal = !missing && read(index) ? numbers.decimal(type) : null;
            if (decimal == null && !missing && !tolerate.test(index)) return null;
            JavaValues.add(type, decimal, values);
        }
        return values.build();
    }

    private boolean read(int index) {
        byte[] data = text.data();
        int from = text.starts()[index];
        int to = text.ends()[index];
        while (from < to && data[from] == ' ') from++;
        while (from < to && data[to - 1] == ' ') to--;
        if (from == to) return false;
        return switch (reading.kind) {
            case BIGINT -> readLong(data, from, to);
            case DOUBLE -> readDouble(data, from, to);
            case DECIMAL -> readDecimal(data, from, to);
            case BOOLEAN -> readBoolean(data, from, to);
            default -> readTime(data, from, to, index);
        };
    }

    private boolean readLong(byte[] data, int from, int to) {
        if (numbers.readLong(data, from, to)) {
            value = numbers.value;
            return true;
        }
        if (!lenient || !readDecimal(data, from, to)) return false;
        BigDecimal whole = numbers.decimal(Type.decimal(Type.MAX_PRECISION, 0));
        if (whole == null || whole.toBigInteger().bitLength() >= Long.SIZE) return false;
        value = whole.longValueExact();
        return true;
    }

    private boolean readDouble(byte[] data, int from, int to) {
        boolean fits = numbers.readDouble(data, from, to, hasDecimalComma(data, from, to));
        value = numbers.value;
        return fits;
    }

    private boolean readDecimal(byte[] data, int from, int to) {
        if (!numbers.scan(data, from, to, hasDecimalComma(data, from, to))) return false;
        integerDigits = Math.max(integerDigits, numbers.integerDigits());
        scale = Math.max(scale, numbers.scale());
        return lenient || integerDigits + scale <= Type.MAX_PRECISION;
    }

    private boolean hasDecimalComma(byte[] data, int from, int to) {
        return column.syntax() == Syntax.COMMA_FIELD
                && (lenient ? Text.find(data, from, to, ',', ',') < to : reading.hasDecimalComma());
    }

    private boolean readBoolean(byte[] data, int from, int to) {
        if (lenient) {
            VectorBuilder cast = new VectorBuilder(Type.BOOLEAN, 1, Scratch.UNPOOLED);
            if (!NumberParser.bool(data, from, to, cast)) return false;
            value = ((LongVector) cast.build()).values()[0];
            return true;
        }
        byte[] word = to - from == TRUE.length ? TRUE : FALSE;
        if (to - from != word.length) return false;
        value = word.length == TRUE.length ? 1 : 0;
        for (int i = 0; i < word.length; i++) {
            if ((data[from + i] | 0x20) != word[i]) return false;
        }
        return true;
    }

    private boolean readTime(byte[] data, int from, int to, int index) {
        if (formatted != null && !formatted.isNull(index)) value = formatted.values()[index];
        else if (times.read(data, from, to)) value = times.micros;
        else return false;
        if (reading.kind == Type.Kind.DATE) value = Micros.days(value);
        return true;
    }
}
