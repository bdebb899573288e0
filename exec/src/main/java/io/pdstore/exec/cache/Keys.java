package io.pdstore.exec.cache;

import io.pdstore.codec.value.Interval;
import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.ScalarFunction;
import io.pdstore.exec.plan.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes expressions over a scan's columns as text that is equal only if their results are, in any query or process. */
final class Keys {
    private static final int MAX_LENGTH = 1 << 16;

    private final Plan.Scan scan;
    private final StringBuilder text = new StringBuilder();
    private boolean isRepeatable = true;

    private Keys(Plan.Scan scan) {
        this.scan = scan;
    }

    /** Null if the result may differ from run to run, or the text is too long to be worth keeping. */
    static @Nullable String of(Expr expr, Plan.Scan scan) {
        Keys key = new Keys(scan);
        key.add(expr);
        return key.finish();
    }

    static @Nullable String of(List<Expr> groupKeys, List<AggregateCall> calls, Plan.Scan scan) {
        Keys key = new Keys(scan);
        key.addAll(groupKeys);
        for (AggregateCall call : calls) {
            key.text
                    .append(call.kind())
                    .append(call.distinct() ? " distinct " : " ")
                    .append(call.type());
            key.addAll(call.arguments());
            key.addAll(Conditions.conjuncts(call.filter()));
        }
        return key.finish();
    }

    private @Nullable String finish() {
        return isRepeatable && text.length() <= MAX_LENGTH ? text.toString() : null;
    }

    private void add(Expr expr) {
        switch (expr) {
            case Variable variable -> {
                int column = scan.columns().get(scan.output().indexOf(variable));
                text.append(column < scan.table().schema().size() ? "column" : "virtual");
                addValue(scan.table().column(column).field().name());
            }
            case Expr.Literal literal -> addValue(literal.value());
            case Expr.Call call -> {
                isRepeatable &= !call.function().has(ScalarFunction.Trait.VOLATILE);
                text.append("call");
                addValue(call.name());
            }
            case Expr.Subquery _ -> isRepeatable = false;
            case Expr.Compare compare -> text.append(compare.comparison());
            case Expr.In in -> addAll(in.values());
            case Expr.HasPrefix test -> addValue(test.prefix());
            case Expr.Case _, Expr.Coalesce _, Expr.And _, Expr.Or _, Expr.Not _, Expr.IsNull _ -> {}
        }
        text.append(':').append(expr.getClass().getSimpleName()).append(':').append(expr.type());
        addAll(Exprs.children(expr));
    }

    private void addAll(List<? extends Expr> exprs) {
        text.append('(');
        for (int i = 0; i < exprs.size() && text.length() <= MAX_LENGTH; i++) add(exprs.get(i));
        text.append(')');
    }

    /** A value goes with its length, so that no text inside it can pass for structure. */
    private void addValue(@Nullable Object value) {
        text.append('[');
        if (value instanceof List<?> elements) {
            for (Object element : elements) addValue(element);
        } else if (value != null) {
            String written = value instanceof Interval(int months, int days, long micros)
                    ? months + " " + days + " " + micros
                    : value.toString();
            text.append(written.length()).append(' ').append(written);
        }
        text.append(']');
    }
}
