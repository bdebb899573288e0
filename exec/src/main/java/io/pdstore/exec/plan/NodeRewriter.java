package io.pdstore.exec.plan;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Rebuilds one plan node with changes to the expressions that it evaluates and to the variables that it defines. */
final class NodeRewriter {
    private final UnaryOperator<Expr> change;
    private final UnaryOperator<List<Variable>> define;

    NodeRewriter(UnaryOperator<Expr> change, UnaryOperator<List<Variable>> define) {
        this.change = change;
        this.define = define;
    }

    Plan rewrite(Plan plan) {
        return switch (plan) {
            case Plan.Scan p -> new Plan.Scan(p.table(), p.columns(), define.apply(p.output()));
            case Plan.Values p -> new Plan.Values(Lists.map(p.rows(), this::all), define.apply(p.output()));
            case Plan.Filter p -> new Plan.Filter(p.input(), change.apply(p.condition()));
            case Plan.Project p -> new Plan.Project(p.input(), all(p.expressions()), define.apply(p.output()));
            case Plan.Aggregate p ->
                new Plan.Aggregate(
                        p.input(), all(p.keys()), Lists.map(p.calls(), this::call), define.apply(p.output()));
            case Plan.Join p ->
                new Plan.Join(
                        p.kind(),
                        p.left(),
                        p.right(),
                        Lists.map(p.keys(), this::key),
                        optional(p.residual()),
                        p.mark() == null
                                ? null
                                : define.apply(List.of(p.mark())).getFirst());
            case Plan.Sort p -> new Plan.Sort(p.input(), order(p.keys()), p.limit());
            case Plan.Limit p -> p;
            case Plan.Window p ->
                new Plan.Window(
                        p.input(),
                        Lists.map(p.partition(), this::variable),
                        order(p.order()),
                        Lists.map(p.calls(), this::windowCall),
                        define.apply(p.results()),
                        p.rowLimit());
            case Plan.Union p -> new Plan.Union(p.inputs(), define.apply(p.output()));
            case Plan.Unnest p -> new Plan.Unnest(p.input(), all(p.arrays()), define.apply(p.elements()));
            case Plan.Shared p -> new Plan.Shared(p.plan(), define.apply(p.output()));
        };
    }

    private List<Expr> all(List<Expr> expressions) {
        return Lists.map(expressions, change);
    }

    private @Nullable Expr optional(@Nullable Expr expr) {
        return expr == null ? null : change.apply(expr);
    }

    private Variable variable(Variable variable) {
        return (Variable) change.apply(variable);
    }

    private Plan.JoinKey key(Plan.JoinKey key) {
        return new Plan.JoinKey(change.apply(key.left()), change.apply(key.right()), key.nullsMatch());
    }

    private List<SortKey> order(List<SortKey> keys) {
        if (keys.isEmpty()) return keys;
        return Lists.map(keys, key -> new SortKey(variable(key.variable()), key.descending(), key.nullsFirst()));
    }

    private AggregateCall call(AggregateCall call) {
        return new AggregateCall(
                call.kind(),
                all(call.arguments()),
                call.distinct(),
                optional(call.filter()),
                order(call.order()),
                call.type());
    }

    private WindowCall windowCall(WindowCall call) {
        return switch (call) {
            case WindowCall.Rank _, WindowCall.Tile _ -> call;
            case WindowCall.Shift c -> new WindowCall.Shift(variable(c.value()), c.offset(), variable(c.otherwise()));
            case WindowCall.Nth c ->
                new WindowCall.Nth(variable(c.value()), c.position(), c.ignoreNulls(), frame(c.frame()));
            case WindowCall.Aggregated c -> new WindowCall.Aggregated(call(c.call()), frame(c.frame()));
        };
    }

    private WindowCall.Frame frame(WindowCall.Frame frame) {
        return new WindowCall.Frame(bound(frame.start()), bound(frame.end()));
    }

    private WindowCall.Bound bound(WindowCall.Bound bound) {
        return bound instanceof WindowCall.Bound.Value value
                ? new WindowCall.Bound.Value(variable(value.limit()))
                : bound;
    }
}
