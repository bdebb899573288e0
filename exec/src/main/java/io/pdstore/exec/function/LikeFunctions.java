package io.pdstore.exec.function;

import static io.pdstore.exec.function.Parameter.OPTIONAL;
import static io.pdstore.exec.function.Parameter.VARCHAR;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.loop.Row;
import io.pdstore.exec.function.string.Like;
import io.pdstore.exec.function.string.Search;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.ScalarFunction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tests for a substring or a LIKE pattern. A fixed start becomes a range of ids, and needs no string at all. */
final class LikeFunctions {
    private LikeFunctions() {}

    static @Nullable Expr bind(Invocation call) {
        if (call.is("like", VARCHAR, VARCHAR, OPTIONAL, VARCHAR)) return like(call);
        if (call.is("ilike", VARCHAR, VARCHAR, OPTIONAL, VARCHAR)) {
            List<Expr> lowered = new ArrayList<>();
            for (Expr argument : call.arguments()) lowered.add(Functions.call("lower", argument));
            return Functions.bind("like", lowered);
        }
        if (call.is("starts_with prefix ^@", VARCHAR, VARCHAR)) {
            if (Calls.value(call.argument(1)) instanceof String prefix)
                return new Expr.HasPrefix(call.argument(0), prefix);
            return call.returns(Type.BOOLEAN, Loops.test(row -> hasAt(row, row.from(0))));
        }
        if (call.is("ends_with suffix", VARCHAR, VARCHAR)) {
            return call.returns(Type.BOOLEAN, Loops.test(row -> hasAt(row, row.to(0) - row.length(1))));
        }
        if (call.is("contains", VARCHAR, VARCHAR)) {
            if (!(Calls.value(call.argument(1)) instanceof String constant)) {
                return call.costly().returns(Type.BOOLEAN, Loops.test(row -> Search.next(row, row.from(0)) >= 0));
            }
            String pattern = constant.replace("!", "!!").replace("%", "!%").replace("_", "!_");
            return call.returns(Type.BOOLEAN, new Like("%" + pattern + "%", "!"));
        }
        return null;
    }

    private static boolean hasAt(Row row, int at) {
        return row.length(1) <= row.length(0) && Search.isAt(row.data(0), at, row.data(1), row.from(1), row.to(1));
    }

    private static Expr like(Invocation call) {
        Object escape = call.count() > 2 ? Calls.value(call.argument(2)) : "";
        if (!(Calls.value(call.argument(1)) instanceof String pattern) || !(escape instanceof String marker)) {
            return call.costly()
                    .mayFailIf(call.count() > 2)
                    .returns(Type.BOOLEAN, Loops.test(LikeFunctions::matchesOwnPattern));
        }
        Like like = new Like(pattern, marker);
        Expr text = call.argument(0);
        if (text instanceof Expr.Literal) return call.returns(Type.BOOLEAN, like);
        if (like.isExact()) return new Expr.Compare(Comparison.EQUAL, text, Calls.text(like.prefix()));
        Expr start = new Expr.HasPrefix(text, like.prefix());
        if (like.isPrefix()) return start;
        Expr match = call.returns(Type.BOOLEAN, like);
        boolean once = like.prefix().isEmpty() || Exprs.anyCallHas(text, ScalarFunction.Trait.VOLATILE);
        return once ? match : new Expr.And(List.of(start, match));
    }

    private static boolean matchesOwnPattern(Row row) {
        return new Like(row.string(1), row.arguments() > 2 ? row.string(2) : "")
                .matches(row.data(0), row.from(0), row.to(0));
    }
}
