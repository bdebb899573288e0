package io.pdstore.formats.infer;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.formats.batch.InputColumn;
import io.pdstore.formats.batch.Syntax;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which readings the values of one column have not ruled out. A reading is ruled out only by a value that does not fit
 * it, so the outcome does not depend on the order in which threads come by. Thread-safe.
 */
final class Evidence {
    /** After so many batches only the leading reading is tried; loading checks the final one against every value. */
    private static final int THOROUGH_BATCHES = 8;

    private static final int BIGINT_DIGITS = 19;
    private static final BigDecimal EXACT_DOUBLES = BigDecimal.valueOf(1L << 53);

    private final EnumSet<Reading> possible = EnumSet.allOf(Reading.class);
    private int batches;
    private boolean hasValues;
    private boolean hasCommaFields;
    private Type typeIfEmpty = Type.VARCHAR;
    private int integerDigits;
    private int scale;
    private int declaredPrecision;
    private @Nullable String reasonForText;

    void observe(InputColumn column, @Nullable DateFormat format, Scratch scratch) {
        if (!column.hasValues()) {
            if (column.syntax() == Syntax.TYPED) suggest(column.type());
            return;
        }
        List<Reading> candidates;
        boolean thorough;
        synchronized (this) {
            if (column.syntax() == Syntax.TYPED) declare(column.type(), null);
            else possible.removeIf(reading -> !reading.suits(column.syntax(), column.type()));
            hasCommaFields |= column.syntax() == Syntax.COMMA_FIELD;
            candidates =
                    possible.stream().filter(reading -> reading != Reading.TEXT).toList();
            thorough = batches++ < THOROUGH_BATCHES;
        }
        Reading leader = null;
        for (Reading reading : candidates) {
            if (leader != null && !thorough && reading != leader.rival()) continue;
            if (test(reading, column, format, scratch) && leader == null) leader = reading;
        }
        String reason = leader == null && !candidates.isEmpty() ? explain(candidates, column, format, scratch) : null;
        synchronized (this) {
            hasValues = true;
            if (reasonForText == null) reasonForText = reason;
        }
    }

    private boolean test(Reading reading, InputColumn column, @Nullable DateFormat format, Scratch scratch) {
        if (column.syntax() == Syntax.TYPED && reading.kind == column.type().kind()) return true;
        int mark = scratch.mark();
        Parser parser = new Parser(column, reading, false, format, scratch);
        boolean fits = parser.nextMisfit(0) == column.values().count();
        scratch.release(mark);
        synchronized (this) {
            if (fits) widen(parser.integerDigits(), parser.scale());
            else possible.remove(reading);
            return possible.contains(reading);
        }
    }

    /** Names a value that keeps the column text, if the user has reason to expect otherwise. */
    private @Nullable String explain(
            List<Reading> failed, InputColumn column, @Nullable DateFormat format, Scratch scratch) {
        int count = column.values().count();
        long values = IntStream.range(0, count)
                .filter(index -> !column.isMissing(index))
                .count();
        long fewest = hasValues() ? values + 1 : values / 2 + 1;
        String reason = null;
        for (Reading reading : failed) {
            Parser parser = new Parser(column, reading, false, format, scratch);
            int first = parser.nextMisfit(0);
            int misfits = 0;
            for (int index = first; index < count && misfits < fewest; index = parser.nextMisfit(index + 1)) misfits++;
            if (first == count) continue;
            if (reading == Reading.TIMESTAMP
                    && new Parser(column, reading, true, null, scratch).nextMisfit(0) == count) {
                return parser.excerpt(first) + " is finer than a microsecond; --types NAME=TIMESTAMP cuts that off";
            }
            if (reading == Reading.COMMA_DOUBLE && reason == null && fitsWithDecimalCommas(column, scratch)) {
                return parser.excerpt(first) + " has a comma, which is a decimal mark only in files with semicolons";
            }
            if (misfits < fewest) {
                fewest = misfits;
                reason = parser.excerpt(first) + " does not fit " + reading.kind
                        + " as other values do; see --null, --types and --date-format";
            }
        }
        return reason;
    }

    private static boolean fitsWithDecimalCommas(InputColumn column, Scratch scratch) {
        InputColumn commas = new InputColumn(
                column.name(), Syntax.COMMA_FIELD, column.type(), column.values(), column.emptyIsMissing(), List.of());
        return new Parser(commas, Reading.COMMA_DOUBLE, false, null, scratch).nextMisfit(0)
                == column.values().count();
    }

    /** Takes in that the column has values of a type, up to the largest magnitude if that is known. */
    synchronized void declare(Type type, @Nullable BigDecimal largest) {
        hasValues = true;
        possible.removeIf(reading -> !reading.suits(Syntax.TYPED, type));
        if (largest != null && type.equals(Type.BIGINT) && largest.compareTo(EXACT_DOUBLES) > 0) {
            possible.removeIf(reading -> reading.kind == Type.Kind.DOUBLE);
        }
        if (largest != null) widen(Math.max(0, largest.precision() - largest.scale()), type.scale());
        else if (type.equals(Type.BIGINT)) widen(BIGINT_DIGITS, 0);
        else widen(type.precision() - type.scale(), type.scale());
        declaredPrecision = Math.max(declaredPrecision, type.precision());
    }

    /** Gives the type to take if no value ever comes. */
    synchronized void suggest(Type type) {
        typeIfEmpty = type;
    }

    private void widen(int moreIntegerDigits, int moreScale) {
        integerDigits = Math.max(integerDigits, moreIntegerDigits);
        scale = Math.max(scale, moreScale);
        if (integerDigits + scale > Type.MAX_PRECISION) possible.removeIf(reading -> reading.kind == Type.Kind.DECIMAL);
    }

    /** A number that changes whenever the leading reading does. */
    synchronized int progress() {
        return hasValues ? possible.size() : 0;
    }

    synchronized boolean hasValues() {
        return hasValues;
    }

    synchronized boolean usesDecimalCommas() {
        return hasValues && leader().hasDecimalComma();
    }

    /** Whether the text fits two readings that give different values. */
    synchronized boolean isAmbiguous() {
        Reading leader = leader();
        return hasValues
                && leader.rival() != leader
                && possible.contains(leader.rival())
                && (leader.isDayFirst() || hasCommaFields);
    }

    synchronized boolean hasAmbiguousDates() {
        return isAmbiguous() && leader().isDayFirst();
    }

    synchronized @Nullable String reasonForText() {
        return reasonForText;
    }

    private Reading leader() {
        return possible.iterator().next();
    }

    /** Of two readings that both fit, takes the one that the rest of the import speaks for, if any. */
    synchronized Target resolve(String name, int depth, @Nullable DateFormat format, boolean decimalCommas) {
        if (!hasValues) return new Target(name, Reading.plain(typeIfEmpty), typeIfEmpty, depth, false);
        Reading reading = leader();
        if (hasAmbiguousDates())
            reading = format == null ? Reading.TEXT : format.isDayFirst() ? reading : reading.rival();
        else if (isAmbiguous() && decimalCommas) reading = reading.rival();
        return new Target(name, reading, reading.kind == Type.Kind.DECIMAL ? decimal() : reading.type(), depth, false);
    }

    /** Unless a file or the table declares a precision that is enough, all that a long or two longs hold. */
    private Type decimal() {
        int needed = integerDigits + scale;
        if (declaredPrecision > 0 && needed <= declaredPrecision) return Type.decimal(declaredPrecision, scale);
        return Type.decimal(needed <= Type.MAX_LONG_PRECISION ? Type.MAX_LONG_PRECISION : Type.MAX_PRECISION, scale);
    }
}
