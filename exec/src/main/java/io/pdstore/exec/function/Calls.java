package io.pdstore.exec.function;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.ScalarFunction;
import io.pdstore.exec.plan.ScalarFunction.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes calls, and computes at once those whose arguments are constants. */
final class Calls {
    private Calls() {}

    /** A call that fails on its constants stays a call, since a CASE or a filter may keep every row from it. */
    static Expr of(String name, List<Expr> arguments, Type type, ScalarFunction function) {
        boolean constant = !function.has(Trait.VOLATILE);
        for (Expr argument : arguments) {
            if (isNull(argument) && function.has(Trait.STRICT)) return new Expr.Literal(type, null);
            constant &= argument instanceof Expr.Literal;
        }
        Expr.Call call = new Expr.Call(name, List.copyOf(arguments), type, function);
        try {
            return constant ? evaluate(call) : call;
        } catch (PdStoreException failure) {
            return call;
        }
    }

    /** The value of an expression made of constants and calls, or null for any other. Throws if a call fails. */
    static Expr.@Nullable Literal constant(Expr expr) {
        if (expr instanceof Expr.Literal literal) return literal;
        if (!(expr instanceof Expr.Call call) || call.function().has(Trait.VOLATILE)) return null;
        List<Expr> arguments = new ArrayList<>();
        for (Expr argument : call.arguments()) {
            Expr.Literal value = constant(argument);
            if (value == null) return null;
            arguments.add(value);
        }
        return evaluate(new Expr.Call(call.name(), arguments, call.type(), call.function()));
    }

    private static Expr.Literal evaluate(Expr.Call call) {
        FlatVector[] vectors = new FlatVector[call.arguments().size()];
        for (int i = 0; i < vectors.length; i++) {
            Expr.Literal argument = (Expr.Literal) call.arguments().get(i);
            vectors[i] = JavaValues.vector(argument.type(), Collections.singletonList(argument.value()));
        }
        FlatVector result = call.function().body().apply(vectors, 1, Scratch.UNPOOLED);
        return new Expr.Literal(call.type(), JavaValues.get(call.type(), result, 0));
    }

    /** The value of a literal; null for NULL and for any other expression. */
    static @Nullable Object value(Expr expr) {
        return expr instanceof Expr.Literal literal ? literal.value() : null;
    }

    static boolean isNull(Expr expr) {
        return expr instanceof Expr.Literal literal && literal.value() == null;
    }

    static Expr text(String value) {
        return new Expr.Literal(Type.VARCHAR, value);
    }

    static Expr integer(long value) {
        return new Expr.Literal(Type.BIGINT, value);
    }
}
