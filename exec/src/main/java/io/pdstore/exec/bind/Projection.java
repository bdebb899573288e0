package io.pdstore.exec.bind;

import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Expressions that a plan node can take only as variables, so that they are computed just below it. */
final class Projection {
    private final Map<Expr, Variable> variables = new LinkedHashMap<>();

    Variable variable(Expr expr) {
        return variables.computeIfAbsent(expr, Plans::variableFor);
    }

    List<Expr> expressions() {
        return List.copyOf(variables.keySet());
    }

    Plan extend(Plan input, UnaryOperator<Expr> regroup) {
        return Plans.extend(input, Lists.map(variables.keySet(), regroup), List.copyOf(variables.values()));
    }
}
