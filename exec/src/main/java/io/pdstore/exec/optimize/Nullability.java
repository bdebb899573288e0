package io.pdstore.exec.optimize;

import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.ScalarFunction;
import io.pdstore.exec.plan.Variable;
import java.util.Set;

/** What can be proved about NULLs. */
final class Nullability {
    private Nullability() {}

    /** Whether a condition cannot be true when all the variables are NULL. */
    static boolean rejects(Expr condition, Set<Variable> nulls) {
        return switch (condition) {
            case Expr.And and -> Lists.any(and.operands(), operand -> rejects(operand, nulls));
            case Expr.Or or -> !Lists.any(or.operands(), operand -> !rejects(operand, nulls));
            case Expr.Not(Expr.IsNull test) -> isNull(test.operand(), nulls);
            default -> isNull(condition, nulls);
        };
    }

    private static boolean isNull(Expr expr, Set<Variable> nulls) {
        boolean strict = switch (expr) {
            case Expr.Call call -> call.function().has(ScalarFunction.Trait.STRICT);
            case Expr.Compare _, Expr.Not _, Expr.In _, Expr.HasPrefix _ -> true;
            default -> false;
        };
        if (strict) return Lists.any(Exprs.children(expr), child -> isNull(child, nulls));
        return expr instanceof Variable variable && nulls.contains(variable);
    }

    /** Whether some row of a plan might give NULL for an expression. */
    static boolean mayBeNull(Expr expr, Plan plan) {
        if (expr instanceof Expr.Literal literal) return literal.value() == null;
        if (expr instanceof Expr.Coalesce coalesce)
            return !Lists.any(coalesce.operands(), operand -> !mayBeNull(operand, plan));
        if (!(expr instanceof Variable variable)) return true;
        int position = plan.output().indexOf(variable);
        return position < 0
                || switch (plan) {
                    case Plan.Scan scan ->
                        scan.table().column(scan.columns().get(position)).nullCount() > 0;
                    case Plan.Values values -> Lists.any(values.rows(), row -> mayBeNull(row.get(position), plan));
                    case Plan.Filter filter ->
                        !rejects(filter.condition(), Set.of(variable)) && mayBeNull(variable, filter.input());
                    case Plan.Project project -> mayBeNull(project.expressions().get(position), project.input());
                    case Plan.Aggregate aggregate ->
                        position >= aggregate.keys().size()
                                || mayBeNull(aggregate.keys().get(position), aggregate.input());
                    case Plan.Join join ->
                        switch (join.kind()) {
                            case INNER -> mayBeNull(variable, join.left()) && mayBeNull(variable, join.right());
                            case RIGHT, RIGHT_SEMI, RIGHT_ANTI -> mayBeNull(variable, join.right());
                            case FULL -> true;
                            default -> mayBeNull(variable, join.left());
                        };
                    case Plan.Union union ->
                        Lists.any(
                                union.inputs(),
                                input -> mayBeNull(input.output().get(position), input));
                    case Plan.Shared shared -> mayBeNull(shared.plan().output().get(position), shared.plan());
                    case Plan.Sort _, Plan.Limit _, Plan.Window _, Plan.Unnest _ ->
                        mayBeNull(variable, Plans.inputs(plan).getFirst());
                };
    }
}
