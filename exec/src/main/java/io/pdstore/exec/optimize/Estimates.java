package io.pdstore.exec.optimize;

import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import io.pdstore.storage.Column;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Guesses numbers of rows from the tables' statistics, taking columns to be independent and values equally common. */
final class Estimates {
    private static final double UNKNOWN_SHARE = 0.25;
    private static final double PATTERN_SHARE = 0.1;
    private static final double ELEMENTS_PER_ARRAY = 4;

    /** The node that first makes a variable's values, and their position in its output. */
    private record Origin(Plan node, int position) {}

    private final IdentityHashMap<Plan, Double> rows = new IdentityHashMap<>();
    private final Map<Variable, Origin> origins = new HashMap<>();

    /** Also learns the plan's variables, which the other methods need. */
    double rows(Plan plan) {
        Double known = rows.get(plan);
        if (known != null) return known;
        for (Plan input : Plans.inputs(plan)) rows(input);
        double estimate = Math.max(1, compute(plan));
        rows.put(plan, estimate);
        List<? extends Expr> sources = switch (plan) {
            case Plan.Project project -> project.expressions();
            case Plan.Aggregate aggregate -> aggregate.keys();
            case Plan.Shared shared -> shared.plan().output();
            default -> List.of();
        };
        List<Variable> output = plan.output();
        for (int i = 0; i < output.size(); i++) {
            Origin passed =
                    i < sources.size() && sources.get(i) instanceof Variable source ? origins.get(source) : null;
            origins.putIfAbsent(output.get(i), passed != null ? passed : new Origin(plan, i));
        }
        return estimate;
    }

    private double compute(Plan plan) {
        return switch (plan) {
            case Plan.Scan scan -> scan.table().rowCount();
            case Plan.Values values -> values.rows().size();
            case Plan.Filter filter -> rows(filter.input()) * share(filter.condition());
            case Plan.Project project -> rows(project.input());
            case Plan.Aggregate aggregate -> groups(aggregate.keys(), aggregate.input());
            case Plan.Join join -> join(join);
            case Plan.Sort sort -> Math.min(rows(sort.input()), (double) sort.limit());
            case Plan.Limit limit -> Math.min(rows(limit.input()), (double) limit.limit());
            case Plan.Window window ->
                Math.min(rows(window.input()), groups(window.partition(), window.input()) * (double) window.rowLimit());
            case Plan.Union union -> {
                double sum = 0;
                for (Plan input : union.inputs()) sum += rows(input);
                yield sum;
            }
            case Plan.Unnest unnest -> rows(unnest.input()) * ELEMENTS_PER_ARRAY;
            case Plan.Shared shared -> rows(shared.plan());
        };
    }

    double groups(List<? extends Expr> keys, Plan input) {
        double limit = rows(input);
        double groups = 1;
        for (Expr key : keys) groups = Math.min(limit, groups * distinct(key));
        return groups;
    }

    private double join(Plan.Join join) {
        double left = rows(join.left());
        double right = rows(join.right());
        double pairs =
                left * right / combinations(join.keys()) * (join.residual() == null ? 1 : share(join.residual()));
        return switch (join.kind()) {
            case INNER -> pairs;
            case LEFT -> Math.max(pairs, left);
            case RIGHT -> Math.max(pairs, right);
            case FULL -> Math.max(pairs, left + right);
            case SINGLE, MARK, MARK_IN -> left;
            case SEMI -> left * matchedShare(join);
            case ANTI -> left * Math.max(UNKNOWN_SHARE, 1 - matchedShare(join));
            case RIGHT_SEMI -> Math.min(pairs, right);
            case RIGHT_ANTI -> right * UNKNOWN_SHARE;
        };
    }

    /** The share of the left rows that have a match. */
    double matchedShare(Plan.Join join) {
        rows(join.left());
        return Math.min(
                1, groups(Lists.map(join.keys(), Plan.JoinKey::right), join.right()) / combinations(join.keys()));
    }

    /** Several columns that two tables are joined on are taken to identify a row of the smaller one. */
    private double combinations(List<Plan.JoinKey> keys) {
        double product = 1;
        double largest = 1;
        IdentityHashMap<Plan, Double> tables = new IdentityHashMap<>();
        for (Plan.JoinKey key : keys) {
            double values = Math.max(distinct(key.left()), distinct(key.right()));
            product *= values;
            largest = Math.max(largest, values);
            for (Variable variable : Exprs.variables(Conditions.of(key))) {
                Origin origin = origins.get(variable);
                if (origin != null) tables.put(origin.node(), rows(origin.node()));
            }
        }
        return tables.size() == 2 ? Math.min(product, Math.max(largest, Collections.min(tables.values()))) : product;
    }

    private double distinct(Expr expr) {
        if (expr.type().equals(Type.BOOLEAN)) return 2;
        Column column = column(expr);
        if (column != null) return Math.max(1, column.distinctCount());
        double most = 1;
        for (Variable variable : Exprs.variables(expr)) {
            Origin origin = origins.get(variable);
            if (origin != null) most = Math.max(most, variable.equals(expr) ? rows(origin.node()) : distinct(variable));
        }
        return most;
    }

    private @Nullable Column column(Expr expr) {
        Origin origin = expr instanceof Variable variable ? origins.get(variable) : null;
        return origin != null && origin.node() instanceof Plan.Scan scan
                ? scan.table().column(scan.columns().get(origin.position()))
                : null;
    }

    /** The share of rows for which a condition is true. */
    private double share(Expr condition) {
        return switch (condition) {
            case Expr.And and -> conjunction(and.operands());
            case Expr.Or or -> {
                double none = 1;
                for (Expr operand : or.operands()) none *= 1 - share(operand);
                yield 1 - none;
            }
            case Expr.Not not -> Math.max(1 - share(not.operand()), PATTERN_SHARE);
            case Expr.In in -> Math.min(1, in.values().size() / distinct(in.operand()));
            case Expr.Compare compare ->
                switch (compare.comparison()) {
                    case EQUAL -> 1 / Math.max(distinct(compare.left()), distinct(compare.right()));
                    case NOT_EQUAL -> 1 - 1 / (distinct(compare.left()) + 1);
                    default -> rangeShare(compare);
                };
            case Expr.IsNull test -> {
                Column column = column(test.operand());
                Origin origin = origins.get(test.operand() instanceof Variable variable ? variable : null);
                yield column == null || origin == null
                        ? PATTERN_SHARE
                        : (column.nullCount() + 1) / (rows(origin.node()) + 1);
            }
            case Variable _ -> 0.5;
            default -> PATTERN_SHARE;
        };
    }

    /** Two bounds on one column overlap; they are not independent. */
    private double conjunction(List<Expr> conjuncts) {
        double product = 1;
        Map<Expr, Double> ranges = new HashMap<>();
        for (Expr conjunct : conjuncts) {
            if (conjunct instanceof Expr.Compare(Comparison comparison, Variable column, Expr.Literal _)
                    && comparison != Comparison.EQUAL) {
                ranges.merge(
                        column, share(conjunct), (a, b) -> Math.max(a + b - 1, a * b * PATTERN_SHARE * PATTERN_SHARE));
            } else {
                product *= share(conjunct);
            }
        }
        for (double share : ranges.values()) product *= share;
        return product;
    }

    private double rangeShare(Expr.Compare compare) {
        Column column = column(compare.left());
        Dictionary dictionary = column == null ? null : column.dictionary();
        if (dictionary == null || !(compare.right() instanceof Expr.Literal(Type type, Object value)))
            return UNKNOWN_SHARE;
        int id = dictionary.search(JavaValues.vector(type, List.of(value)), 0);
        double below = (id < 0 ? ~id - 0.5 : id) / dictionary.size();
        return compare.comparison().holds(-1) ? below : 1 - below;
    }
}
