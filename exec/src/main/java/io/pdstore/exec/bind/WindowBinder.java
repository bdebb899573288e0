package io.pdstore.exec.bind;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.expr.Constants;
import io.pdstore.exec.function.Aggregates;
import io.pdstore.exec.function.Casts;
import io.pdstore.exec.function.Functions;
import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.SortKey;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.plan.WindowCall;
import io.pdstore.exec.plan.WindowCall.Bound;
import io.pdstore.exec.sql.Expression;
import io.pdstore.exec.sql.Over;
import io.pdstore.exec.sql.Query;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Binds calls with an OVER clause. */
final class WindowBinder {
    static final Set<String> FUNCTIONS = Set.of(
            "row_number",
            "rank",
            "dense_rank",
            "percent_rank",
            "cume_dist",
            "ntile",
            "lag",
            "lead",
            "first_value",
            "last_value",
            "nth_value");

    private final ExpressionBinder expressions;
    private final Windows windows = new Windows();
    private final Map<String, Over> named = new HashMap<>();

    WindowBinder(ExpressionBinder expressions) {
        this.expressions = expressions;
    }

    Windows windows() {
        return windows;
    }

    void define(String name, Over window) {
        named.put(name, complete(window));
    }

    Expr bind(Expression.Call call, Over written) {
        Over over = complete(written);
        List<Expr> keys = Lists.map(over.order(), key -> input(key.expression()));
        WindowCall.Frame frame = frame(over, keys);
        List<SortKey> order = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            Query.Ordering key = over.order().get(i);
            order.add(new SortKey(variable(keys.get(i)), key.descending(), key.nullsFirst()));
        }
        Windows.Layout layout = new Windows.Layout(Lists.map(over.partition(), key -> variable(input(key))), order);
        String name = call.name().equals("first") || call.name().equals("last") ? call.name() + "_value" : call.name();
        if (FUNCTIONS.contains(name)) return function(name, call, layout, frame);
        if (!Aggregates.names().contains(name)) {
            throw Functions.names().contains(name)
                    ? new PdStoreException(name + " takes no OVER clause")
                    : CallBinder.unknown(name);
        }
        return expressions
                .calls()
                .aggregate(
                        call,
                        Stage.AGGREGATE,
                        windows.inputs(),
                        aggregate -> windows.add(
                                layout,
                                new WindowCall.Aggregated(overVariables(aggregate), frame),
                                name,
                                aggregate.type()));
    }

    private Over complete(Over over) {
        if (over.base() == null) return over;
        Over base = named.get(Names.key(over.base()));
        Context context = expressions.context();
        if (base == null) throw context.error(over.position(), Names.unknown("window", over.base(), named.keySet()));
        if ((!over.partition().isEmpty() && !base.partition().isEmpty())
                || (!over.order().isEmpty() && !base.order().isEmpty())
                || (over.frame() != null && base.frame() != null)) {
            throw context.error(over.position(), "this window repeats a part that \"" + over.base() + "\" already has");
        }
        return new Over(
                null,
                Lists.concat(base.partition(), over.partition()),
                Lists.concat(base.order(), over.order()),
                over.frame() != null ? over.frame() : base.frame(),
                over.position());
    }

    private Expr function(String name, Expression.Call call, Windows.Layout layout, WindowCall.Frame frame) {
        Expression.Modifiers modifiers = call.modifiers();
        if (modifiers.distinct()
                || modifiers.filter() != null
                || !modifiers.order().isEmpty()) {
            throw new PdStoreException("DISTINCT, ORDER BY and FILTER are not supported in " + name);
        }
        if (modifiers.ignoreNulls() && !name.endsWith("_value"))
            throw new PdStoreException("IGNORE NULLS is not supported for " + name);
        List<Expression> arguments = call.arguments();
        return switch (name) {
            case "ntile" -> {
                checkCount(call, 1, 1);
                yield windows.add(
                        layout,
                        new WindowCall.Tile(count(arguments.getFirst(), "the number of tiles", 1)),
                        name,
                        Type.BIGINT);
            }
            case "lag", "lead" -> {
                checkCount(call, 1, 3);
                Expr value = input(arguments.getFirst());
                long offset =
                        arguments.size() > 1 ? count(arguments.get(1), "the offset of " + name, -Long.MAX_VALUE) : 1;
                Expr otherwise = arguments.size() > 2
                        ? Casts.cast(input(arguments.get(2)), value.type())
                        : new Expr.Literal(value.type(), null);
                WindowCall shift = new WindowCall.Shift(
                        variable(value), name.equals("lag") ? -offset : offset, variable(otherwise));
                yield windows.add(layout, shift, name, value.type());
            }
            case "first_value", "last_value", "nth_value" -> {
                boolean nth = name.equals("nth_value");
                checkCount(call, nth ? 2 : 1, nth ? 2 : 1);
                Variable value = variable(input(arguments.getFirst()));
                long position = nth
                        ? count(arguments.get(1), "the position of nth_value", 1)
                        : name.equals("last_value") ? -1 : 1;
                yield windows.add(
                        layout,
                        new WindowCall.Nth(value, position, modifiers.ignoreNulls(), frame),
                        name,
                        value.type());
            }
            default -> {
                checkCount(call, 0, 0);
                WindowCall.Rank rank = WindowCall.Rank.valueOf(name.toUpperCase(Locale.ROOT));
                boolean fraction = rank == WindowCall.Rank.PERCENT_RANK || rank == WindowCall.Rank.CUME_DIST;
                yield windows.add(layout, rank, name, fraction ? Type.DOUBLE : Type.BIGINT);
            }
        };
    }

    private static void checkCount(Expression.Call call, int least, int most) {
        int count = call.arguments().size();
        if (count < least || count > most) {
            throw new PdStoreException(call.name() + " takes " + least + (most > least ? " to " + most : "")
                    + (most == 1 ? " argument" : " arguments") + ", not " + count);
        }
    }

    private long count(Expression expression, String what, long least) {
        Long count = expressions.integer(expression, what);
        if (count != null && count >= least)
            return Math.clamp(count, -Integer.MAX_VALUE * 1024L, Integer.MAX_VALUE * 1024L);
        throw expressions
                .context()
                .error(expression.position(), what + " cannot be " + (count == null ? "NULL" : count));
    }

    private AggregateCall overVariables(AggregateCall call) {
        Expr filter = call.filter();
        List<Expr> arguments = Lists.map(call.arguments(), argument -> {
            if (argument instanceof Expr.Literal) return argument;
            if (filter == null || !Conditions.mayFail(argument)) return variable(argument);
            return variable(Conditions.choose(filter, argument, new Expr.Literal(argument.type(), null)));
        });
        return new AggregateCall(
                call.kind(),
                arguments,
                call.distinct(),
                filter == null ? null : variable(filter),
                call.order(),
                call.type());
    }

    /** A RANGE with an offset may widen the sort key, as from DATE to TIMESTAMP; the list is changed in place. */
    private WindowCall.Frame frame(Over over, List<Expr> keys) {
        Over.Frame frame = over.frame();
        if (frame == null)
            return new WindowCall.Frame(
                    new Bound.Unbounded(), keys.isEmpty() ? new Bound.Unbounded() : new Bound.Peers());
        for (Over.Edge edge : List.of(frame.start(), frame.end())) {
            if (frame.rows() || edge.offset() == null) continue;
            if (keys.size() != 1)
                throw expressions
                        .context()
                        .error(over.position(), "a RANGE with an offset needs exactly one ORDER BY key");
            keys.set(
                    0,
                    Casts.unify(List.of(keys.getFirst(), limit(over, edge, edge.offset(), keys.getFirst())))
                            .getFirst());
        }
        return new WindowCall.Frame(
                bound(over, frame.rows(), frame.start(), keys), bound(over, frame.rows(), frame.end(), keys));
    }

    private Bound bound(Over over, boolean rows, Over.Edge edge, List<Expr> keys) {
        Expression offset = edge.offset();
        if (edge.side() == Over.Side.CURRENT_ROW) return rows ? new Bound.Rows(0) : new Bound.Peers();
        if (offset == null) return new Bound.Unbounded();
        if (rows)
            return new Bound.Rows(
                    count(offset, "the offset of a frame", 0) * (edge.side() == Over.Side.PRECEDING ? -1 : 1));
        return new Bound.Value(variable(Casts.cast(
                limit(over, edge, offset, keys.getFirst()), keys.getFirst().type())));
    }

    private Expr limit(Over over, Over.Edge edge, Expression offset, Expr key) {
        boolean lower =
                (edge.side() == Over.Side.PRECEDING) != over.order().getFirst().descending();
        Expr distance = input(offset);
        return expressions.context().at(offset.position(), () -> {
            if (!Exprs.isConstant(distance)) throw new PdStoreException("the offset of a frame must be a constant");
            Object value = Constants.evaluate(distance).value();
            if (value == null || (value instanceof Number number && number.doubleValue() < 0)) {
                throw new PdStoreException("the offset of a frame cannot be NULL or negative");
            }
            return Functions.bind(lower ? "-" : "+", List.of(key, distance));
        });
    }

    private Expr input(Expression expression) {
        return expressions.bind(expression, "a window function", Stage.AGGREGATE);
    }

    private Variable variable(Expr expr) {
        return windows.inputs().variable(expr);
    }
}
