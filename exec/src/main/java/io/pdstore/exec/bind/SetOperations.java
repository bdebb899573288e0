package io.pdstore.exec.bind;

import io.pdstore.codec.PdStoreException;
import io.pdstore.exec.function.Casts;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.JoinKind;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.sql.Query;
import java.util.ArrayList;
import java.util.List;

/** Writes UNION, INTERSECT and EXCEPT with unions, joins and aggregates. */
final class SetOperations {
    private SetOperations() {}

    static Command.Select bind(Query.SetOperation operation, List<Command.Select> operands) {
        List<String> names = operands.getFirst().names();
        List<List<Expr>> rows = new ArrayList<>();
        for (Command.Select operand : operands) {
            if (operand.names().size() != names.size()) {
                throw new PdStoreException(
                        "the queries of a " + operation.operator() + " must have the same number of columns, not "
                                + names.size() + " and " + operand.names().size());
            }
            rows.add(new ArrayList<>(operand.plan().output()));
        }
        List<Variable> output = unifyColumns(rows, names);
        List<Plan> inputs = new ArrayList<>();
        for (int i = 0; i < operands.size(); i++) {
            inputs.add(new Plan.Project(operands.get(i).plan(), rows.get(i), Plans.variablesFor(output)));
        }
        Plan plan = operation.operator() == Query.SetOperator.UNION
                ? new Plan.Union(inputs, output)
                : match(operation, inputs.getFirst(), inputs.getLast());
        return new Command.Select(operation.all() ? plan : distinct(plan), names);
    }

    /** Casts, in place, the values of each column to one type, and returns a variable for each column. */
    static List<Variable> unifyColumns(List<List<Expr>> rows, List<String> names) {
        List<Variable> output = new ArrayList<>();
        for (String name : names) {
            int column = output.size();
            List<Expr> unified = Casts.unify(Lists.map(rows, row -> row.get(column)));
            for (int i = 0; i < rows.size(); i++) rows.get(i).set(column, unified.get(i));
            output.add(new Variable(name, unified.getFirst().type()));
        }
        return output;
    }

    static Plan distinct(Plan plan) {
        return new Plan.Aggregate(plan, List.copyOf(plan.output()), List.of(), Plans.variablesFor(plan.output()));
    }

    /** With ALL, equal rows are numbered on each side, so that each can match only one. */
    private static Plan match(Query.SetOperation operation, Plan left, Plan right) {
        Plan first = operation.all() ? Windows.numbered(left, left.output(), List.of(), Plan.NO_LIMIT) : left;
        Plan second = operation.all() ? Windows.numbered(right, right.output(), List.of(), Plan.NO_LIMIT) : right;
        JoinKind kind = operation.operator() == Query.SetOperator.INTERSECT ? JoinKind.SEMI : JoinKind.ANTI;
        return Plans.select(
                new Plan.Join(kind, first, second, sameValues(first.output(), second.output()), null, null),
                left.output());
    }

    static List<Plan.JoinKey> sameValues(List<Variable> left, List<Variable> right) {
        List<Plan.JoinKey> keys = new ArrayList<>();
        for (int i = 0; i < left.size(); i++) keys.add(new Plan.JoinKey(left.get(i), right.get(i), true));
        return keys;
    }
}
