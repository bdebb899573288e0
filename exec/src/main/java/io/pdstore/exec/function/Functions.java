package io.pdstore.exec.function;

import io.pdstore.exec.plan.Expr;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The scalar functions and operators. To add one, add an entry to its family, and a line to docs/functions.md. */
public final class Functions {
    private Functions() {}

    /**
     * The expression for a call, with its arguments cast as the function needs them. An operator is named by its symbol.
     *
     * @throws PdStoreException if there is no such function, or it does not take such arguments
     */
    public static Expr bind(String lowerCaseName, List<Expr> arguments) {
        Invocation call = new Invocation(lowerCaseName, arguments, null);
        Expr bound = offer(call);
        if (bound == null) throw call.mismatch();
        return bound;
    }

    static Expr call(String name, Expr... arguments) {
        return bind(name, List.of(arguments));
    }

    /** In alphabetical order, with the operators. */
    public static Set<String> names() {
        Set<String> names = new TreeSet<>();
        offer(new Invocation("", List.of(), names));
        return names;
    }

    private static @Nullable Expr offer(Invocation call) {
        Expr bound = NumberOperators.bind(call);
        if (bound == null) bound = TimeOperators.bind(call);
        if (bound == null) bound = TimeFunctions.bind(call);
        if (bound == null) bound = LikeFunctions.bind(call);
        if (bound == null) bound = NullFunctions.bind(call);
        if (bound == null) bound = StringFunctions.bind(call);
        if (bound == null) bound = MathFunctions.bind(call);
        if (bound == null) bound = RegexFunctions.bind(call);
        if (bound == null) bound = ArrayFunctions.bind(call);
        if (bound == null) bound = FormatFunctions.bind(call);
        return bound;
    }
}
