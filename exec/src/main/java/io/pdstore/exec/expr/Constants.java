package io.pdstore.exec.expr;

import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.plan.Expr;
import java.util.List;

/** Evaluates expressions that have no variables. */
public final class Constants {
    private Constants() {}

    public static Expr.Literal evaluate(Expr expr) {
        if (expr instanceof Expr.Literal literal) return literal;
        Batch oneRow = Batch.of(new Vector[0], 1, Scratch.UNPOOLED);
        FlatVector value = new Compiler(Layout.EMPTY, null).value(expr).flat(oneRow);
        return new Expr.Literal(expr.type(), JavaValues.get(expr.type(), value, 0));
    }

    public static FlatVector vector(Type type, List<? extends Expr> constants) {
        VectorBuilder values = new VectorBuilder(type, constants.size(), Scratch.UNPOOLED);
        for (Expr constant : constants) JavaValues.add(type, evaluate(constant).value(), values);
        return values.build();
    }
}
