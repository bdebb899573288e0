package io.pdstore.exec.optimize;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.Aggregates;
import io.pdstore.exec.function.Casts;
import io.pdstore.exec.function.Functions;
import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Splits aggregate calls into two steps: partial results for fine groups, and the merging of those into coarser ones. */
public final class Reaggregation {
    private final List<AggregateCall> calls;
    private final Map<AggregateCall, Variable> partials = new LinkedHashMap<>();

    private Reaggregation(List<AggregateCall> calls) {
        this.calls = calls;
    }

    /** Null if a call needs to see all of its rows at once. */
    public static @Nullable Reaggregation of(List<AggregateCall> calls) {
        Reaggregation split = new Reaggregation(calls);
        for (AggregateCall call : calls) {
            if (call.distinct()) return null;
            switch (call.kind()) {
                case COUNT, SUM, MIN, MAX, ANY_VALUE -> split.partial(call);
                case AVG -> {
                    split.partial("sum", call);
                    split.partial("count", call);
                }
                default -> {
                    return null;
                }
            }
        }
        return split;
    }

    public Plan partial(Plan input, List<Expr> keys, List<Variable> keyColumns) {
        return new Plan.Aggregate(
                input, keys, List.copyOf(partials.keySet()), Lists.concat(keyColumns, partials.values()));
    }

    /**
     * @param locate gives the input's column for one of the partial plan's
     * @param output the keys' columns and then the calls'
     */
    public Plan merge(Plan input, UnaryOperator<Expr> locate, List<Expr> keys, List<Variable> output) {
        Map<AggregateCall, Variable> merging = new LinkedHashMap<>();
        BiFunction<String, Expr, Expr> merged = (name, partial) -> Aggregates.bind(
                name, List.of(locate.apply(partial)), false, null, List.of(), call -> variable(merging, call));
        List<Variable> keyColumns = Plans.variablesFor(keys);
        List<Expr> results = new ArrayList<>(keyColumns);
        for (AggregateCall call : calls) {
            results.add(
                    switch (call.kind()) {
                        case COUNT ->
                            new Expr.Coalesce(List.of(
                                    Casts.cast(merged.apply("sum", partial(call)), Type.BIGINT),
                                    new Expr.Literal(Type.BIGINT, 0L)));
                        case AVG ->
                            Functions.bind(
                                    "/",
                                    Lists.map(
                                            List.of("sum", "count"),
                                            name -> Casts.cast(merged.apply("sum", partial(name, call)), Type.DOUBLE)));
                        default -> merged.apply(name(call), partial(call));
                    });
        }
        return new Plan.Project(
                new Plan.Aggregate(
                        input, keys, List.copyOf(merging.keySet()), Lists.concat(keyColumns, merging.values())),
                results,
                output);
    }

    private Expr partial(String name, AggregateCall call) {
        return Aggregates.bind(name, call.arguments(), false, call.filter(), List.of(), this::partial);
    }

    private Expr partial(AggregateCall call) {
        return variable(partials, call);
    }

    private static Variable variable(Map<AggregateCall, Variable> variables, AggregateCall call) {
        return variables.computeIfAbsent(call, _ -> new Variable(name(call), call.type()));
    }

    private static String name(AggregateCall call) {
        return call.kind().name().toLowerCase(Locale.ROOT);
    }
}
