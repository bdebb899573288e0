package io.pdstore.exec.function;

import static io.pdstore.exec.function.Parameter.ANY;
import static io.pdstore.exec.function.Parameter.BIGINT;
import static io.pdstore.exec.function.Parameter.DOUBLE;
import static io.pdstore.exec.function.Parameter.INTERVAL;
import static io.pdstore.exec.function.Parameter.MOMENT;
import static io.pdstore.exec.function.Parameter.OPTIONAL;
import static io.pdstore.exec.function.Parameter.TIMESTAMP;
import static io.pdstore.exec.function.Parameter.VARCHAR;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Interval;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.loop.Row;
import io.pdstore.exec.function.number.Exact;
import io.pdstore.exec.function.text.NumberPrinter;
import io.pdstore.exec.function.time.DatePart;
import io.pdstore.exec.function.time.Days;
import io.pdstore.exec.function.time.Intervals;
import io.pdstore.exec.function.time.Micros;
import io.pdstore.exec.plan.Expr;
import java.math.RoundingMode;
import java.time.LocalDateTime;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Functions that take dates and timestamps apart, round them, and put them together. */
final class TimeFunctions {
    private static final String UNITS =
            "millennium century decade year quarter month day hour minute second millisecond microsecond";
    private static final String FIELDS =
            "week weekofyear dayofmonth dayofweek weekday isodow dayofyear isoyear yearweek era";
    private static final long FIRST_OF_2000 = 10_957 * Micros.DAY;
    private static final long FIRST_MONDAY_OF_2000 = FIRST_OF_2000 + 2 * Micros.DAY;

    private TimeFunctions() {}

    static @Nullable Expr bind(Invocation call) {
        if (call.is("date_part datepart", VARCHAR, MOMENT) || call.is("date_part datepart", VARCHAR, INTERVAL)) {
            if (call.constantText(0).equalsIgnoreCase("epoch")) return Functions.call("epoch", call.argument(1));
            return extract(call, part(call, call.constantText(0)), 1);
        }
        if (call.is("date_trunc datetrunc", VARCHAR, TIMESTAMP)) {
            DatePart unit = unit(call);
            return call.mayFail().grain(unit.grainMicros()).returns(Type.TIMESTAMP, unit.truncation(1));
        }
        if (call.is(UNITS, MOMENT) || call.is(UNITS, INTERVAL) || call.is(FIELDS, MOMENT))
            return extract(call, part(call, call.name()), 0);
        if (call.is("date_diff datediff", VARCHAR, TIMESTAMP, TIMESTAMP)) {
            DatePart unit = unit(call);
            call.mayFail().grain(unit.grainMicros());
            return call.returns(Type.BIGINT, Loops.longs(row -> unit.boundaries(row.integer(1), row.integer(2))));
        }
        if (call.is("date_sub datesub", VARCHAR, TIMESTAMP, TIMESTAMP)) {
            DatePart unit = unit(call);
            return call.mayFail()
                    .returns(Type.BIGINT, Loops.longs(row -> unit.wholeUnits(row.integer(1), row.integer(2))));
        }
        if (call.is("time_bucket", INTERVAL, MOMENT, OPTIONAL, TIMESTAMP)) return bucket(call);
        if (call.is("time_bucket", INTERVAL, MOMENT, INTERVAL)) {
            Expr start = Functions.call(
                    "time_bucket", call.argument(0), Functions.call("-", call.argument(1), call.argument(2)));
            return Casts.cast(Functions.call("+", start, call.argument(2)), call.type(1));
        }
        if (call.is("date", ANY)) return Casts.cast(call.argument(0), Type.DATE);
        if (call.is("last_day", MOMENT)) {
            return onDate(call)
                    .returns(Type.DATE, Loops.unary(days -> Days.inMonth(Days.months(Days.civil(days)), 31)));
        }
        if (call.is("dayname", MOMENT)) return name(call, days -> Days.dayName(Days.sinceMonday(days)));
        if (call.is("monthname", MOMENT)) return name(call, days -> Days.monthName(Days.month(Days.civil(days))));
        if (call.is("now current_timestamp get_current_timestamp")) return now();
        if (call.is("today current_date")) return Casts.cast(now(), Type.DATE);
        return bindNumeric(call);
    }

    /** Conversions between times and numbers. */
    private static @Nullable Expr bindNumeric(Invocation call) {
        if (call.is("epoch", TIMESTAMP))
            return call.returns(Type.DOUBLE, Loops.unary(micros -> Double.doubleToRawLongBits(micros / 1e6)));
        if (call.is("epoch", INTERVAL))
            return call.writes(Type.DOUBLE, (row, out) -> out.addDouble(Intervals.seconds(row.interval(0))));
        if (call.is("epoch_ms", TIMESTAMP))
            return call.returns(
                    Type.BIGINT, Loops.unary(micros -> Exact.divide(micros, Micros.MILLISECOND, RoundingMode.HALF_UP)));
        if (call.is("epoch_us", TIMESTAMP)) return call.returns(Type.BIGINT, Loops.unary(micros -> micros));
        if (call.is("epoch_ns", TIMESTAMP))
            return checked(call, Type.BIGINT, micros -> Math.multiplyExact(micros, 1000));
        if (call.is("epoch_ms epoch_us", INTERVAL)) {
            long unit = call.name().equals("epoch_ms") ? Micros.MILLISECOND : 1;
            return call.mayFail().returns(Type.BIGINT, Loops.longs(row -> Intervals.length(row.interval(0), unit)));
        }
        if (call.is("epoch_ms make_timestamp_ms", BIGINT))
            return checked(call, Type.TIMESTAMP, millis -> Math.multiplyExact(millis, Micros.MILLISECOND));
        if (call.is("make_timestamp", BIGINT)) return call.returns(Type.TIMESTAMP, Loops.unary(micros -> micros));
        if (call.is("to_timestamp", DOUBLE))
            return checked(call, Type.TIMESTAMP, bits -> Micros.round(Double.longBitsToDouble(bits) * 1e6));
        if (call.is("date", ANY)) return Casts.cast(call.argument(0), Type.DATE);
        if (call.is("make_date", BIGINT, BIGINT, BIGINT))
            return call.mayFail().returns(Type.DATE, Loops.longs(TimeFunctions::makeDate));
        if (call.is("make_timestamp", BIGINT, BIGINT, BIGINT, BIGINT, BIGINT, DOUBLE)) {
            return call.mayFail().returns(Type.TIMESTAMP, Loops.longs(row -> Micros.of(makeDate(row), makeTime(row))));
        }
        return null;
    }

    private static Expr checked(Invocation call, Type type, LongUnaryOperator function) {
        return call.mayFail().returns(type, Loops.unary(function));
    }

    private static Expr now() {
        return new Expr.Literal(Type.TIMESTAMP, JavaValues.dateTime(System.currentTimeMillis() * Micros.MILLISECOND));
    }

    private static DatePart part(Invocation call, String name) {
        DatePart part = DatePart.named(name);
        if (part != null) return part;
        throw call.error("does not know the part " + Conversions.quoted(name)
                + ". Use year, quarter, month, week, day, hour, minute or second, say");
    }

    private static DatePart unit(Invocation call) {
        DatePart part = part(call, call.constantText(0));
        if (!part.isUnit())
            throw call.error("needs a unit of time, such as month or hour, and not " + call.constantText(0));
        return part;
    }

    private static Expr extract(Invocation call, DatePart part, int position) {
        Type type = call.type(position);
        if (Types.isMoment(type)) {
            return call.grain(part.grainMicros())
                    .returns(Type.BIGINT, part.extraction(position, type.equals(Type.DATE)));
        }
        if (!part.isUnit() || part == DatePart.WEEK) throw call.error("cannot take this part of an INTERVAL");
        return call.returns(Type.BIGINT, Loops.longs(row -> part.of(row.interval(position))));
    }

    private static Invocation onDate(Invocation call) {
        call.cast(0, Type.DATE);
        return call;
    }

    private static Expr name(Invocation call, LongFunction<String> name) {
        return onDate(call).writes(Type.VARCHAR, (row, out) -> {
            NumberPrinter.ascii(name.apply(row.integer(0)), out);
            out.endValue();
        });
    }

    private static Expr bucket(Invocation call) {
        Interval width = (Interval) call.constant(0);
        boolean monthly = width.months() != 0;
        if (monthly ? width.months() < 0 || width.days() != 0 || width.micros() != 0 : !isPositive(width)) {
            throw call.error("needs a width above zero, of either months or days and time");
        }
        long origin = call.count() > 2
                ? JavaValues.micros((LocalDateTime) call.constant(2))
                : monthly ? FIRST_OF_2000 : FIRST_MONDAY_OF_2000;
        Type type = call.type(1);
        call.cast(1, Type.TIMESTAMP);
        call.mayFail()
                .grain(monthly ? Micros.DAY : MathFunctions.gcd(MathFunctions.gcd(Micros.DAY, width.micros()), origin));
        return Casts.cast(
                call.returns(Type.TIMESTAMP, Loops.unary(1, time -> Micros.bucket(time, width, origin))), type);
    }

    private static boolean isPositive(Interval width) {
        long days = width.days() + Micros.days(width.micros());
        return days > 0 || (days == 0 && Micros.timeOfDay(width.micros()) > 0);
    }

    private static long makeDate(Row row) {
        long year = row.integer(0);
        long month = row.integer(1);
        long day = row.integer(2);
        if (!Days.isValid(year, month, day))
            throw new PdStoreException("There is no date " + year + "-" + month + "-" + day);
        return Days.of(year, (int) month, (int) day);
    }

    private static long makeTime(Row row) {
        long hour = row.integer(3);
        long minute = row.integer(4);
        double seconds = row.real(5);
        boolean valid = hour >= 0 && hour <= 24 && minute >= 0 && minute < 60 && seconds >= 0 && seconds < 61;
        long time = valid ? hour * Micros.HOUR + minute * Micros.MINUTE + Math.round(seconds * 1e6) : -1;
        if (time < 0 || time > Micros.DAY)
            throw new PdStoreException("There is no time " + hour + ":" + minute + ":" + seconds);
        return time;
    }
}
