package io.pdstore.exec.function;

import static io.pdstore.exec.function.Parameter.ANY;
import static io.pdstore.exec.function.Parameter.ARRAY;
import static io.pdstore.exec.function.Parameter.BOOLEAN;
import static io.pdstore.exec.function.Parameter.DOUBLE;
import static io.pdstore.exec.function.Parameter.EXACT;
import static io.pdstore.exec.function.Parameter.INTERVAL;
import static io.pdstore.exec.function.Parameter.OPTIONAL;
import static io.pdstore.exec.function.Parameter.TIMESTAMP;
import static io.pdstore.exec.function.Parameter.VARCHAR;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.plan.AggregateCall.Kind;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.SortKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The SQL aggregates, each written in terms of the few {@link AggregateCall.Kind}s that the executor has. */
public final class Aggregates {
    private final Invocation call;
    private final boolean distinct;
    private final @Nullable Expr filter;
    private final List<SortKey> order;
    private final Function<AggregateCall, Expr> register;

    private Aggregates(
            Invocation call,
            boolean distinct,
            @Nullable Expr filter,
            List<SortKey> order,
            Function<AggregateCall, Expr> register) {
        this.call = call;
        this.distinct = distinct;
        this.filter = filter;
        this.order = order;
        this.register = register;
    }

    /** In alphabetical order. */
    public static Set<String> names() {
        return Names.ALL;
    }

    /**
     * The expression for an aggregate's result. {@code count(*)} has no arguments.
     *
     * @param register gives the expression that stands for the result of a primitive call
     */
    public static Expr bind(
            String name,
            List<Expr> arguments,
            boolean distinct,
            @Nullable Expr filter,
            List<SortKey> order,
            Function<AggregateCall, Expr> register) {
        Invocation call = new Invocation(name, arguments, null);
        Expr bound = new Aggregates(call, distinct, filter, order, register).offer();
        if (bound == null) throw call.mismatch();
        return bound;
    }

    private @Nullable Expr offer() {
        if (call.is("count", OPTIONAL, ANY) || call.is("count_star")) return primitive(Kind.COUNT, Type.BIGINT);
        if (call.is("approx_count_distinct", ANY))
            return primitive(Kind.APPROX_COUNT_DISTINCT, Type.BIGINT, ValueHash.of(call.argument(0)));
        if (call.is("sum", EXACT)) {
            Type type = call.type(0);
            return primitive(
                    Kind.SUM, Types.isInteger(type) ? Type.HUGEINT : Type.decimal(Type.MAX_PRECISION, type.scale()));
        }
        if (call.is("sum", DOUBLE)) return primitive(Kind.SUM, Type.DOUBLE);
        if (call.is("sum count_if countif", BOOLEAN))
            return primitive(Kind.SUM, Type.HUGEINT, Casts.cast(call.argument(0), Type.BIGINT));
        if (call.is("avg mean", EXACT) || call.is("avg mean", DOUBLE)) return primitive(Kind.AVG, Type.DOUBLE);
        if (call.is("avg mean", TIMESTAMP)) return Functions.call("make_timestamp", averageMicros());
        if (call.is("avg mean", INTERVAL)) return daysAndTime(averageMicros());
        if (call.is("min", ANY) || call.is("bool_and", BOOLEAN)) return primitive(Kind.MIN, call.type(0));
        if (call.is("max", ANY) || call.is("bool_or", BOOLEAN)) return primitive(Kind.MAX, call.type(0));
        if (call.is("any_value", ANY))
            return order.isEmpty()
                    ? primitive(Kind.ANY_VALUE, call.type(0))
                    : order.size() == 1 ? atEnd(call.argument(0), true) : element(withoutNulls(call.argument(0)), 1);
        if (call.is("first arbitrary last", ANY)) {
            boolean first = !call.name().equals("last");
            if (order.size() != 1) return element(array(call.argument(0), filter), first ? 1 : -1);
            // In an array, NULL is a value like any other.
            return element(atEnd(Functions.call("list_value", call.argument(0)), first), 1);
        }
        if (call.is("arg_min argmin min_by", ANY, ANY)) return extreme(Kind.ARG_MIN);
        if (call.is("arg_max argmax max_by", ANY, ANY)) return extreme(Kind.ARG_MAX);
        if (call.is("var_samp variance", DOUBLE)) return primitive(Kind.VAR_SAMP, Type.DOUBLE);
        if (call.is("var_pop", DOUBLE)) return primitive(Kind.VAR_POP, Type.DOUBLE);
        if (call.is("stddev_samp stddev", DOUBLE)) return Functions.call("sqrt", primitive(Kind.VAR_SAMP, Type.DOUBLE));
        if (call.is("stddev_pop", DOUBLE)) return Functions.call("sqrt", primitive(Kind.VAR_POP, Type.DOUBLE));
        if (call.is("median", ANY)) return median();
        if (call.is("quantile_cont", ANY, DOUBLE) || call.is("quantile_cont", ANY, ARRAY)) return quantiles(true);
        if (call.is("quantile_disc quantile", ANY, DOUBLE) || call.is("quantile_disc quantile", ANY, ARRAY))
            return quantiles(false);
        if (call.is("array_agg list", ANY)) return array(call.argument(0), filter);
        if (call.is("string_agg group_concat listagg", ANY, OPTIONAL, VARCHAR)) {
            Expr separator = Calls.text(call.count() > 1 ? call.constantText(1) : ",");
            return Functions.call("array_to_string", withoutNulls(call.argument(0)), separator);
        }
        return null;
    }

    /** For the kinds whose result does not depend on the order of the rows. */
    private Expr primitive(Kind kind, Type type, Expr... arguments) {
        boolean repeatsCount = kind != Kind.MIN
                && kind != Kind.MAX
                && kind != Kind.ANY_VALUE
                && kind != Kind.ARG_MIN
                && kind != Kind.ARG_MAX;
        List<Expr> given = arguments.length == 0 ? List.copyOf(call.arguments()) : List.of(arguments);
        return register.apply(new AggregateCall(kind, given, distinct && repeatsCount, filter, List.of(), type));
    }

    private Expr extreme(Kind kind) {
        if (!order.isEmpty())
            throw call.error("does not support ORDER BY. To break ties, use first(value ORDER BY key, other)");
        return primitive(kind, call.type(0));
    }

    /** The value in the first or last row by the one sort key, without holding the group. */
    private Expr atEnd(Expr value, boolean first) {
        SortKey by = order.getFirst();
        Expr key = by.variable();
        // The bytes of an array would sort a NaN by its sign.
        if (key.type().isDouble())
            key = NullFunctions.choose(Functions.call("isnan", key), new Expr.Literal(Type.DOUBLE, Double.NaN), key);
        // As the element of an array NULL sorts last, and the empty array sorts first.
        Expr rank = Functions.call("list_value", key);
        if (by.nullsFirst() != by.descending()) {
            rank = NullFunctions.choose(new Expr.IsNull(by.variable()), new Expr.Literal(rank.type(), List.of()), rank);
        }
        return primitive(first == by.descending() ? Kind.ARG_MAX : Kind.ARG_MIN, value.type(), value, rank);
    }

    private Expr array(Expr element, @Nullable Expr condition) {
        return register.apply(new AggregateCall(
                Kind.ARRAY_AGG, List.of(element), distinct, condition, order, Type.arrayOf(element.type())));
    }

    private Expr withoutNulls(Expr element) {
        Expr present = new Expr.Not(new Expr.IsNull(element));
        return array(element, filter == null ? present : new Expr.And(List.of(filter, present)));
    }

    private static Expr element(Expr array, long position) {
        return Functions.call("list_extract", array, Calls.integer(position));
    }

    private Expr averageMicros() {
        Expr micros = Functions.call("epoch_us", call.argument(0));
        Expr count = Functions.call("nullif", primitive(Kind.COUNT, Type.BIGINT, micros), Calls.integer(0));
        return Functions.call("//", primitive(Kind.SUM, Type.HUGEINT, micros), count);
    }

    private static Expr daysAndTime(Expr micros) {
        return Functions.call(
                "-", Functions.call("make_timestamp", micros), Functions.call("make_timestamp", Calls.integer(0)));
    }

    private Expr median() {
        if (!call.type(0).equals(Type.INTERVAL)) return quantile(canInterpolate(call.type(0)), 0.5);
        call.with(List.of(Functions.call("epoch_us", call.argument(0))));
        return daysAndTime(Casts.cast(Functions.call("round", quantile(true, 0.5)), Type.BIGINT));
    }

    private static boolean canInterpolate(Type type) {
        return type.isNumeric() || Types.isMoment(type);
    }

    private Expr quantiles(boolean continuous) {
        if (continuous && !canInterpolate(call.type(0)) && !call.type(0).equals(Type.NULL)) {
            throw call.error("cannot interpolate values of type " + call.type(0) + ". Use quantile_disc");
        }
        if (call.type(1).isDouble()) return quantile(continuous, call.constant(1));
        call.cast(1, Type.arrayOf(Type.DOUBLE));
        List<Expr> results = new ArrayList<>();
        for (Object fraction : (List<?>) call.constant(1)) results.add(quantile(continuous, fraction));
        Expr all = Functions.bind("list_value", results);
        return results.isEmpty()
                ? all
                : NullFunctions.choose(new Expr.IsNull(results.getFirst()), new Expr.Literal(all.type(), null), all);
    }

    private Expr quantile(boolean continuous, @Nullable Object fraction) {
        if (!(fraction instanceof Double value && value >= 0 && value <= 1))
            throw call.error("needs a fraction from 0 to 1");
        Expr position = new Expr.Literal(Type.DOUBLE, value);
        if (!continuous || call.type(0).equals(Type.NULL))
            return primitive(Kind.QUANTILE_DISC, call.type(0), call.argument(0), position);
        if (call.type(0).equals(Type.DATE)) call.cast(0, Type.TIMESTAMP);
        return primitive(
                Kind.QUANTILE_CONT,
                Types.isInteger(call.type(0)) ? Type.DOUBLE : call.type(0),
                call.argument(0),
                position);
    }

    /** The binder asks of every call whether it is an aggregate, so these are collected only once. */
    private static final class Names {
        static final Set<String> ALL = collect();

        private static Set<String> collect() {
            Set<String> names = new TreeSet<>();
            new Aggregates(new Invocation("", List.of(), names), false, null, List.of(), _ -> Expr.Literal.FALSE)
                    .offer();
            return Collections.unmodifiableSet(names);
        }
    }
}
