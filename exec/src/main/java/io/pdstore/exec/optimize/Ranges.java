package io.pdstore.exec.optimize;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Turns a comparison of a cast or a rounded time with a constant into a range of the column itself, which skips chunks. */
final class Ranges {
    private static final int MAX_LISTED = 32;
    private static final int MAX_YEAR = 9999;
    private static final double EXACT_DOUBLE_LIMIT = 0x1p52;

    /** The least values of the operand for which the function reaches the constant, and exceeds it. */
    private record Range(Expr operand, Object first, Object past) {
        Expr compare(Comparison comparison, Object bound) {
            return new Expr.Compare(comparison, operand, new Expr.Literal(operand.type(), bound));
        }
    }

    private Ranges() {}

    static Expr of(Expr.In in) {
        if (!(in.operand() instanceof Expr.Call) || in.values().size() > MAX_LISTED) return in;
        List<Expr> ranges = new ArrayList<>();
        for (Expr.Literal value : in.values()) {
            Expr range = of(Comparison.EQUAL, in.operand(), value);
            if (range == null) return in;
            ranges.add(range);
        }
        return Conditions.or(ranges);
    }

    static @Nullable Expr of(Comparison comparison, Expr expr, Expr.Literal constant) {
        Object value = constant.value();
        Range range = expr instanceof Expr.Call call && value != null && !Conditions.isVolatile(call)
                ? range(call, value)
                : null;
        if (range == null) return null;
        Expr below = range.compare(Comparison.LESS, range.first());
        Expr reached = range.compare(Comparison.GREATER_OR_EQUAL, range.first());
        Expr within = range.compare(Comparison.LESS, range.past());
        Expr above = range.compare(Comparison.GREATER_OR_EQUAL, range.past());
        return switch (comparison) {
            case LESS -> below;
            case GREATER_OR_EQUAL -> reached;
            case LESS_OR_EQUAL -> within;
            case GREATER -> above;
            case EQUAL -> new Expr.And(List.of(reached, within));
            case NOT_EQUAL -> new Expr.Or(List.of(below, above));
        };
    }

    private static @Nullable Range range(Expr.Call call, Object value) {
        if (call.arguments().isEmpty()) return null;
        Expr operand = call.arguments().getLast();
        String unit = call.arguments().getFirst() instanceof Expr.Literal(Type _, String text)
                ? text.toLowerCase(Locale.ROOT)
                : "";
        return switch (call.name()) {
            case "cast" -> cast(operand, call.type(), value);
            case "year" -> year(operand, value);
            case "date_part" -> unit.equals("year") ? year(operand, value) : null;
            case "date_trunc" -> value instanceof LocalDateTime time ? truncated(operand, unit, time) : null;
            default -> null;
        };
    }

    private static @Nullable Range cast(Expr operand, Type to, Object value) {
        Type from = operand.type();
        if (from.equals(Type.TIMESTAMP) && value instanceof LocalDate date)
            return truncated(operand, "day", date.atStartOfDay());
        if (from.equals(Type.DATE) && value instanceof LocalDateTime time) return truncated(operand, "day", time);
        if (from.equals(Type.BIGINT) && value instanceof Double real && Math.abs(real) < EXACT_DOUBLE_LIMIT) {
            return exact(operand, new BigDecimal(real));
        }
        boolean widens = (from.equals(Type.BIGINT) || from.kind() == Type.Kind.DECIMAL)
                && to.scale() >= from.scale()
                && to.precision() - to.scale()
                        >= (from.equals(Type.BIGINT) ? Type.MAX_LONG_PRECISION + 1 : from.precision() - from.scale());
        return widens && value instanceof BigDecimal number ? exact(operand, number) : null;
    }

    private static @Nullable Range exact(Expr operand, BigDecimal number) {
        Type type = operand.type();
        BigDecimal first = number.setScale(type.scale(), RoundingMode.CEILING);
        BigDecimal past = number.setScale(type.scale(), RoundingMode.FLOOR).add(first.ulp());
        int digits = type.equals(Type.BIGINT) ? Type.MAX_LONG_PRECISION : type.precision();
        if (first.precision() > digits || past.precision() > digits) return null;
        return type.equals(Type.BIGINT)
                ? new Range(operand, first.longValue(), past.longValue())
                : new Range(operand, first, past);
    }

    private static @Nullable Range year(Expr operand, Object value) {
        if (!(value instanceof Long year) || year < 1 || year > MAX_YEAR) return null;
        return truncated(
                operand, "year", LocalDate.ofYearDay(year.intValue(), 1).atStartOfDay());
    }

    private static @Nullable Range truncated(Expr operand, String unitName, LocalDateTime time) {
        ChronoUnit unit = switch (unitName) {
            case "year" -> ChronoUnit.YEARS;
            case "month" -> ChronoUnit.MONTHS;
            case "day" -> ChronoUnit.DAYS;
            case "hour" -> ChronoUnit.HOURS;
            case "minute" -> ChronoUnit.MINUTES;
            default -> null;
        };
        if (unit == null || time.getYear() < 1 || time.getYear() > MAX_YEAR) return null;
        LocalDateTime start = switch (unit) {
            case YEARS -> time.toLocalDate().withDayOfYear(1).atStartOfDay();
            case MONTHS -> time.toLocalDate().withDayOfMonth(1).atStartOfDay();
            default -> time.truncatedTo(unit);
        };
        LocalDateTime past = start.plus(1, unit);
        LocalDateTime first = start.equals(time) ? start : past;
        if (operand.type().equals(Type.DATE)) return new Range(operand, first.toLocalDate(), past.toLocalDate());
        return operand.type().equals(Type.TIMESTAMP) ? new Range(operand, first, past) : null;
    }
}
