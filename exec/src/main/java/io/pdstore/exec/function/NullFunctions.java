package io.pdstore.exec.function;

import static io.pdstore.exec.function.Parameter.ANY;
import static io.pdstore.exec.function.Parameter.MORE;
import static io.pdstore.exec.function.Parameter.VARCHAR;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.exec.function.number.LongExtreme;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Functions that choose among values of any type. */
final class NullFunctions {
    private NullFunctions() {}

    static @Nullable Expr bind(Invocation call) {
        if (call.is("coalesce", ANY, MORE) || call.is("ifnull", ANY, ANY)) {
            return call.count() == 1 ? call.argument(0) : new Expr.Coalesce(Casts.unify(call.arguments()));
        }
        if (call.is("nullif", ANY, ANY)) {
            Expr equal = Casts.compare(Comparison.EQUAL, call.argument(0), call.argument(1));
            return choose(equal, new Expr.Literal(call.type(0), null), call.argument(0));
        }
        if (call.is("if", ANY, ANY, ANY)) {
            List<Expr> results = Casts.unify(call.arguments().subList(1, 3));
            return choose(Casts.cast(call.argument(0), Type.BOOLEAN), results.get(0), results.get(1));
        }
        if (call.is("greatest", ANY, MORE)) return extreme(call, 1);
        if (call.is("least", ANY, MORE)) return extreme(call, -1);
        if (call.is("typeof", ANY)) return Calls.text(call.type(0).toString());
        if (call.is("error", VARCHAR)) {
            return call.mayFail().writes(Type.NULL, (row, _) -> {
                throw new PdStoreException(row.string(0));
            });
        }
        return null;
    }

    static Expr choose(Expr condition, Expr then, Expr otherwise) {
        return new Expr.Case(List.of(condition), List.of(then), otherwise);
    }

    /** Skips NULLs. */
    private static Expr extreme(Invocation call, int sign) {
        Type type = call.with(Casts.unify(call.arguments())).type(0);
        if (!type.isBytes()) return call.seesNulls().returns(type, new LongExtreme(type.isDouble(), sign > 0));
        return call.seesNulls().writes(type, (row, out) -> {
            BytesVector best = (BytesVector) row.vector(0);
            for (int i = 1; i < row.arguments(); i++) {
                if (row.isNull(i)) continue;
                BytesVector next = (BytesVector) row.vector(i);
                if (best.isNull(row.index()) || sign * next.compare(row.index(), best, row.index()) > 0) best = next;
            }
            out.add(best, row.index());
        });
    }
}
