package io.pdstore.exec.function;

import static io.pdstore.exec.function.Parameter.BIGINT;
import static io.pdstore.exec.function.Parameter.DATE;
import static io.pdstore.exec.function.Parameter.DOUBLE;
import static io.pdstore.exec.function.Parameter.INTERVAL;
import static io.pdstore.exec.function.Parameter.TIMESTAMP;
import static java.util.Objects.requireNonNull;

import io.pdstore.codec.value.Interval;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.loop.Row;
import io.pdstore.exec.function.number.Operator;
import io.pdstore.exec.function.time.ByDay;
import io.pdstore.exec.function.time.DatePart;
import io.pdstore.exec.function.time.Days;
import io.pdstore.exec.function.time.Intervals;
import io.pdstore.exec.function.time.Micros;
import io.pdstore.exec.plan.Expr;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Arithmetic on dates, timestamps and intervals, and the functions that make intervals. */
final class TimeOperators {
    private TimeOperators() {}

    static @Nullable Expr bind(Invocation call) {
        if (call.is("+ date_add", DATE, BIGINT) || call.is("+", BIGINT, DATE)) {
            return call.mayFail().returns(Type.DATE, Loops.binary((a, b) -> Days.checked(Math.addExact(a, b))));
        }
        if (call.is("-", DATE, BIGINT)) {
            return call.mayFail().returns(Type.DATE, Loops.binary((a, b) -> Days.checked(Math.subtractExact(a, b))));
        }
        if (call.is("-", DATE, DATE)) return call.returns(Type.BIGINT, Loops.binary((a, b) -> a - b));
        if (call.is("-", TIMESTAMP, TIMESTAMP))
            return call.mayFail()
                    .writes(
                            Type.INTERVAL,
                            (row, out) -> Intervals.add(Intervals.between(row.integer(1), row.integer(0)), out));
        if (call.is("+ date_add", TIMESTAMP, INTERVAL)) return shift(call, 1);
        if (call.is("-", TIMESTAMP, INTERVAL)) return shift(call, -1);
        if (call.is("+", INTERVAL, TIMESTAMP) || call.is("*", BIGINT, INTERVAL) || call.is("*", DOUBLE, INTERVAL)) {
            return Functions.bind(call.name(), call.arguments().reversed());
        }
        if (call.is("+", INTERVAL, INTERVAL))
            return interval(call, row -> Intervals.plus(row.interval(0), row.interval(1)));
        if (call.is("-", INTERVAL, INTERVAL)) {
            return interval(call, row -> Intervals.plus(row.interval(0), Intervals.times(row.interval(1), -1)));
        }
        if (call.is("-", INTERVAL)) return interval(call, row -> Intervals.times(row.interval(0), -1));
        if (call.is("*", INTERVAL, BIGINT))
            return interval(call, row -> Intervals.times(row.interval(0), row.integer(1)));
        if (call.is("*", INTERVAL, DOUBLE)) return interval(call, row -> scale(row.interval(0), row.real(1), 1));
        if (call.is("/", INTERVAL, DOUBLE)) return interval(call, row -> scale(row.interval(0), 1, row.real(1)));
        if (call.is("age", TIMESTAMP, TIMESTAMP))
            return interval(call, row -> Intervals.age(row.integer(1), row.integer(0)));
        if (call.is("to_millennia to_centuries to_decades to_years to_quarters to_months to_weeks to_days", BIGINT)
                || call.is("to_hours to_minutes to_microseconds", BIGINT)) {
            Interval unit = unit(call);
            return interval(call, row -> Intervals.times(unit, row.integer(0)));
        }
        if (call.is("to_seconds to_milliseconds", DOUBLE)) {
            double micros = (double) unit(call).micros();
            return interval(call, row -> new Interval(0, 0, Micros.round(row.real(0) * micros)));
        }
        return null;
    }

    private static Interval unit(Invocation call) {
        return requireNonNull(DatePart.named(call.name().substring("to_".length())))
                .interval();
    }

    private static Expr interval(Invocation call, Function<Row, Interval> function) {
        return call.mayFail().writes(Type.INTERVAL, (row, out) -> Intervals.add(function.apply(row), out));
    }

    private static Expr shift(Invocation call, long sign) {
        if (!(Calls.value(call.argument(1)) instanceof Interval constant)) {
            return call.mayFail()
                    .returns(Type.TIMESTAMP, Loops.longs(row -> shift(row.integer(0), row.interval(1), sign)));
        }
        call.mayFail();
        if (constant.months() != 0 && constant.days() == 0 && constant.micros() == 0) {
            return call.returns(Type.TIMESTAMP, ByDay.plusMonths(sign * constant.months()));
        }
        return call.returns(Type.TIMESTAMP, Loops.unary(timestamp -> shift(timestamp, constant, sign)));
    }

    private static long shift(long timestamp, Interval by, long sign) {
        return Micros.plus(timestamp, sign * by.months(), sign * by.days(), Math.multiplyExact(sign, by.micros()));
    }

    private static Interval scale(Interval interval, double factor, double divisor) {
        if (divisor == 0) throw Operator.divisionByZero();
        return Intervals.ofFractions(
                interval.months() * factor / divisor,
                interval.days() * factor / divisor,
                interval.micros() * factor / divisor);
    }
}
