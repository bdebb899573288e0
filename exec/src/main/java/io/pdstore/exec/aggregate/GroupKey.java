package io.pdstore.exec.aggregate;

import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.expr.Compiler;
import io.pdstore.exec.expr.Evaluator;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression to group by. One that makes strings out of a large dictionary's entries is put off: rows are grouped by
 * the ids first, and it is {@code derived} from each of those groups, so once for every distinct value that is needed.
 */
record GroupKey(Evaluator first, @Nullable Evaluator derived) {
    static GroupKey of(Expr expr, Compiler compiler) {
        Evaluator direct = compiler.key(expr);
        Variable column = direct.shape().isCoded() || !expr.type().isBytes() ? null : compiler.determinant(expr);
        if (column == null) return new GroupKey(direct, null);
        Evaluator ids = compiler.value(column);
        Layout alone = new Layout(List.of(column), List.of(ids.shape().flattened()));
        return new GroupKey(ids, new Compiler(alone, null).value(expr));
    }

    Shape shape() {
        return derived == null ? first.shape() : derived.shape();
    }
}
