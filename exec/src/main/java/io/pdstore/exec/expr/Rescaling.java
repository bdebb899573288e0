package io.pdstore.exec.expr;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.LinearDictionary;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Arithmetic that maps evenly spaced numbers to evenly spaced numbers, such as {@code bytes * 8 + 1}. It only changes a
 * computed dictionary, so the rows keep their ids and cost nothing.
 */
final class Rescaling {
    /** Below this, whole numbers divided by a power of ten are distinct doubles. */
    private static final long EXACT_IN_DOUBLE = 1_000_000_000_000_000L;

    private Rescaling() {}

    /** Null if the expression is not of this kind, reverses the order, or fails for some id. */
    static @Nullable Dictionary of(Expr expr, Variable variable, LinearDictionary dictionary) {
        boolean endsInDouble = expr instanceof Expr.Call call
                && call.name().equals("cast")
                && call.type().isDouble();
        Expr exact = endsInDouble ? Exprs.children(expr).getFirst() : expr;
        if (dictionary.size() < 3 || !isLinear(exact)) return null;
        Vector[] ends = {dictionary.values(new int[] {1, 2, dictionary.size() - 1}, 3, Scratch.UNPOOLED)};
        long[] mapped;
        try {
            // Every step is monotone, so if the first and last value do not overflow, none does.
            Evaluator function = new Compiler(new Layout(List.of(variable), List.of(Shape.flat(variable.type()))), null)
                    .value(exact);
            mapped = ((LongVector) function.flat(Batch.of(ends, 3, Scratch.UNPOOLED))).values();
        } catch (PdStoreException _) {
            return null;
        }
        if (mapped[1] <= mapped[0] || mapped[2] - mapped[0] < 0) return null;
        if (endsInDouble && (mapped[0] <= -EXACT_IN_DOUBLE || mapped[2] >= EXACT_IN_DOUBLE)) return null;
        return new LinearDictionary(
                expr.type(),
                mapped[0],
                mapped[1] - mapped[0],
                dictionary.size(),
                endsInDouble ? exact.type().scale() : 0);
    }

    private static boolean isLinear(Expr expr) {
        Type type = expr.type();
        if (!type.isNumeric() || type.isDouble() || type.isBytes()) return false;
        if (!(expr instanceof Expr.Call call)) return expr instanceof Variable;
        Expr first = call.arguments().getFirst();
        Expr last = call.arguments().getLast();
        return switch (call.name()) {
            case "cast" -> type.scale() >= first.type().scale() && isLinear(first);
            case "+", "-", "*" -> (isNumber(first) && isLinear(last)) || (isNumber(last) && isLinear(first));
            default -> false;
        };
    }

    private static boolean isNumber(Expr expr) {
        return expr instanceof Expr.Literal literal && literal.value() != null;
    }
}
