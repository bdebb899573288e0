package io.pdstore.exec.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Plan nodes and expressions as text, for EXPLAIN. */
final class PlanText {
    private static final int MAX_LISTED = 12;

    private PlanText() {}

    static String of(Plan plan) {
        return switch (plan) {
            case Plan.Scan p -> "Scan " + p.table().name() + " [" + list(p.output()) + "]";
            case Plan.Values p -> "Values " + p.rows().size() + (p.rows().size() == 1 ? " row" : " rows");
            case Plan.Filter p -> "Filter " + of(p.condition());
            case Plan.Project p -> "Project " + list(p.expressions());
            case Plan.Aggregate p ->
                "Aggregate" + clause("", Lists.map(p.calls(), PlanText::of))
                        + clause("by ", Lists.map(p.keys(), PlanText::of));
            case Plan.Join p ->
                "Join " + lower(p.kind()).replace('_', ' ')
                        + clause("on ", Lists.map(p.keys(), PlanText::of))
                        + (p.residual() == null ? "" : " where " + of(p.residual()));
            case Plan.Sort p -> "Sort" + order("by ", p.keys()) + limit(" keep ", p.limit());
            case Plan.Limit p -> "Limit" + limit(" ", p.limit()) + (p.offset() > 0 ? " offset " + p.offset() : "");
            case Plan.Window p ->
                "Window " + list(p.results())
                        + clause("partition by ", Lists.map(p.partition(), PlanText::of))
                        + order("order by ", p.order())
                        + limit(" keep ", p.rowLimit());
            case Plan.Union _ -> "Union";
            case Plan.Unnest p -> "Unnest " + list(p.arrays());
            case Plan.Shared p -> "Shared [" + list(p.output()) + "]";
        };
    }

    static String of(Expr expr) {
        return switch (expr) {
            case Variable variable -> variable.name();
            case Expr.Literal literal -> literal(literal.value());
            case Expr.Call call -> call(call);
            case Expr.Case choice -> {
                List<String> branches = new ArrayList<>();
                for (int i = 0; i < choice.conditions().size(); i++) {
                    branches.add("WHEN " + of(choice.conditions().get(i)) + " THEN "
                            + of(choice.results().get(i)));
                }
                yield "CASE " + join(branches, " ") + " ELSE " + of(choice.otherwise()) + " END";
            }
            case Expr.Coalesce coalesce -> "coalesce(" + list(coalesce.operands()) + ")";
            case Expr.Subquery _ -> "(subquery)";
            case Expr.Compare c -> operand(c.left()) + " " + c.comparison().symbol() + " " + operand(c.right());
            case Expr.And and ->
                join(Lists.map(and.operands(), e -> e instanceof Expr.Or ? operand(e) : of(e)), " AND ");
            case Expr.Or or -> join(Lists.map(or.operands(), e -> e instanceof Expr.And ? operand(e) : of(e)), " OR ");
            case Expr.Not(Expr.IsNull test) -> operand(test.operand()) + " IS NOT NULL";
            case Expr.Not not -> "NOT " + operand(not.operand());
            case Expr.IsNull test -> operand(test.operand()) + " IS NULL";
            case Expr.In in -> operand(in.operand()) + " IN (" + list(in.values()) + ")";
            case Expr.HasPrefix test -> operand(test.operand()) + " STARTS WITH " + literal(test.prefix());
        };
    }

    private static String call(Expr.Call call) {
        List<Expr> arguments = call.arguments();
        if (call.name().endsWith("cast")) return call.name() + "(" + list(arguments) + " AS " + call.type() + ")";
        if (arguments.size() != 2 || Character.isLetter(call.name().charAt(0)))
            return call.name() + "(" + list(arguments) + ")";
        return "(" + operand(arguments.getFirst()) + " " + call.name() + " " + operand(arguments.getLast()) + ")";
    }

    private static String operand(Expr expr) {
        return expr instanceof Expr.Condition ? "(" + of(expr) + ")" : of(expr);
    }

    private static String literal(@Nullable Object value) {
        if (value == null) return "NULL";
        if (value instanceof Number || value instanceof Boolean) return value.toString();
        return "'" + value.toString().replace("'", "''").replace('\n', ' ') + "'";
    }

    private static String of(Plan.JoinKey key) {
        return operand(key.left()) + (key.nullsMatch() ? " IS NOT DISTINCT FROM " : " = ") + operand(key.right());
    }

    private static String of(AggregateCall call) {
        return lower(call.kind()) + "(" + (call.distinct() ? "DISTINCT " : "")
                + (call.arguments().isEmpty() ? "*" : list(call.arguments())) + order("ORDER BY ", call.order()) + ")"
                + (call.filter() == null ? "" : " FILTER (" + of(call.filter()) + ")");
    }

    private static String order(String words, List<SortKey> keys) {
        return clause(
                words,
                Lists.map(
                        keys,
                        key -> key.variable().name()
                                + (key.descending() ? " DESC" : "")
                                + (key.nullsFirst() ? " NULLS FIRST" : "")));
    }

    private static String limit(String words, long limit) {
        return limit == Plan.NO_LIMIT ? "" : words + limit;
    }

    private static String clause(String words, List<String> parts) {
        return parts.isEmpty() ? "" : " " + words + join(parts, ", ");
    }

    private static String list(List<? extends Expr> expressions) {
        return join(Lists.map(expressions, PlanText::of), ", ");
    }

    private static String join(List<String> parts, String separator) {
        if (parts.size() <= MAX_LISTED) return String.join(separator, parts);
        return String.join(separator, parts.subList(0, MAX_LISTED)) + separator + (parts.size() - MAX_LISTED) + " more";
    }

    private static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
