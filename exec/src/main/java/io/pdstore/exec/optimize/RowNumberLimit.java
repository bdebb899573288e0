package io.pdstore.exec.optimize;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.plan.WindowCall;
import java.util.Iterator;
import java.util.List;

/** Makes a window keep only the rows that a condition on its row number lets through, so that it need not sort them all. */
final class RowNumberLimit {
    private RowNumberLimit() {}

    /** Removes from the list the conjuncts that the limit replaces. */
    static Plan apply(Plan.Window window, List<Expr> conjuncts) {
        if (Lists.any(window.calls(), call -> call != WindowCall.Rank.ROW_NUMBER)) return window;
        long limit = window.rowLimit();
        for (Iterator<Expr> each = conjuncts.iterator(); each.hasNext(); ) {
            if (!(each.next()
                            instanceof
                            Expr.Compare(Comparison comparison, Variable number, Expr.Literal(Type _, Long bound)))
                    || !window.results().contains(number)
                    || bound < 1) {
                continue;
            }
            switch (comparison) {
                case EQUAL, LESS_OR_EQUAL, LESS -> {
                    limit = Math.min(limit, comparison == Comparison.LESS ? bound - 1 : bound);
                    if (comparison != Comparison.EQUAL || bound == 1) each.remove();
                }
                default -> {}
            }
        }
        if (limit == 0) return new Plan.Values(List.of(), window.output());
        return new Plan.Window(
                window.input(), window.partition(), window.order(), window.calls(), window.results(), limit);
    }
}
