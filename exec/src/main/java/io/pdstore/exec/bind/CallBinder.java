package io.pdstore.exec.bind;

import io.pdstore.codec.PdStoreException;
import io.pdstore.exec.function.Aggregates;
import io.pdstore.exec.function.Functions;
import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.SortKey;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.sql.Expression;
import io.pdstore.exec.sql.Over;
import io.pdstore.exec.sql.Query;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tells the kinds of call apart, and holds what each kind has collected in one query. */
final class CallBinder {
    private final ExpressionBinder expressions;
    private final Grouping grouping = new Grouping();
    private @Nullable WindowBinder windows;
    private @Nullable Unnests unnests;

    CallBinder(ExpressionBinder expressions) {
        this.expressions = expressions;
    }

    Grouping grouping() {
        return grouping;
    }

    @Nullable
    Windows windows() {
        return windows == null ? null : windows.windows();
    }

    @Nullable
    Unnests unnests() {
        return unnests;
    }

    WindowBinder windowBinder() {
        if (windows == null) windows = new WindowBinder(expressions);
        return windows;
    }

    Expr bind(Expression.Call call) {
        String name = call.name();
        Over over = call.modifiers().over();
        if (over != null) {
            expressions.resolver().require(Stage.WINDOW);
            return windowBinder().bind(call, over);
        }
        if (Aggregates.names().contains(name)) {
            expressions.resolver().require(Stage.AGGREGATE);
            return aggregate(call, Stage.ROW, grouping.orderKeys(), this::register);
        }
        if (WindowBinder.FUNCTIONS.contains(name)) throw new PdStoreException(name + " needs an OVER clause");
        if (name.equals("grouping") || name.equals("grouping_id")) {
            expressions.resolver().require(Stage.AGGREGATE);
            return grouping.indicator(plainArguments(call, "GROUPING", Stage.ROW));
        }
        if (name.equals("unnest")) {
            expressions.resolver().require(Stage.UNNEST);
            if (call.arguments().size() != 1) throw new PdStoreException("UNNEST takes one array here");
            if (unnests == null) unnests = new Unnests();
            return unnests.add(
                    plainArguments(call, "the argument of UNNEST", Stage.WINDOW).getFirst());
        }
        try {
            refuseModifiers(call);
            List<Expr> arguments = new ArrayList<>();
            for (Expression argument : call.arguments()) arguments.add(expressions.bind(argument));
            return arguments.isEmpty() ? expressions.context().niladic(name) : Functions.bind(name, arguments);
        } catch (PdStoreException e) {
            throw Functions.names().contains(name) ? e : unknown(name);
        }
    }

    /** Binds the parts of an aggregate, whether of a group or of a window. */
    Expr aggregate(Expression.Call call, Stage last, Projection orderKeys, Function<AggregateCall, Expr> register) {
        Expression.Modifiers modifiers = call.modifiers();
        if (modifiers.ignoreNulls()) throw new PdStoreException("IGNORE NULLS is not supported for " + call.name());
        String clause = "the arguments of " + call.name();
        List<Expr> arguments = Lists.map(call.arguments(), argument -> expressions.bind(argument, clause, last));
        Expr filter = modifiers.filter() == null ? null : expressions.condition(modifiers.filter(), "FILTER", last);
        List<SortKey> order = new ArrayList<>();
        for (Query.Ordering key : modifiers.order()) {
            Variable variable = orderKeys.variable(expressions.bind(key.expression(), clause, last));
            order.add(new SortKey(variable, key.descending(), key.nullsFirst()));
        }
        return Aggregates.bind(call.name(), arguments, modifiers.distinct(), filter, order, register);
    }

    /** In SQL an aggregate of only an enclosing query's columns belongs to that query. */
    private Expr register(AggregateCall call) {
        Set<Variable> variables = new HashSet<>();
        for (Expr argument : call.arguments()) Exprs.collectVariables(argument, variables);
        if (!variables.isEmpty()
                && !Lists.any(variables, variable -> !expressions.resolver().isOuter(variable))) {
            throw new PdStoreException(
                    "an aggregate of only an enclosing query's columns is not supported in a subquery");
        }
        return grouping.register(call);
    }

    private List<Expr> plainArguments(Expression.Call call, String clause, Stage last) {
        refuseModifiers(call);
        return Lists.map(call.arguments(), argument -> expressions.bind(argument, clause, last));
    }

    private static void refuseModifiers(Expression.Call call) {
        if (!call.modifiers().isEmpty()) {
            throw new PdStoreException(
                    call.name() + " is not an aggregate, so it takes no DISTINCT, ORDER BY, FILTER or IGNORE NULLS");
        }
    }

    static PdStoreException unknown(String name) {
        List<String> known = Lists.concat(Lists.concat(Functions.names(), Aggregates.names()), WindowBinder.FUNCTIONS);
        return new PdStoreException(Names.unknown("function", name, known));
    }
}
