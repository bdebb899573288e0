package io.pdstore.exec.function;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.string.Concatenation;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.ScalarFunction;
import io.pdstore.exec.plan.ScalarFunction.Body;
import io.pdstore.exec.plan.ScalarFunction.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A call on its way past the entries of the function families. Each entry asks {@link #is}; the first that is told yes
 * says what the call returns. As the entries are code and not a table, a process links only the functions that it uses.
 */
final class Invocation {
    private final String name;
    private final List<Expr> given;
    private final @Nullable Set<String> catalogue;
    private final List<Parameter[]> refused = new ArrayList<>();
    private final Set<Trait> traits = EnumSet.of(Trait.STRICT);
    private List<Expr> arguments = List.of();
    private long grainMicros;

    /** @param catalogue if given, collects the names of all entries, and none of them matches */
    Invocation(String name, List<Expr> given, @Nullable Set<String> catalogue) {
        this.name = name;
        this.given = given;
        this.catalogue = catalogue;
    }

    /** Whether the call has one of these names, which spaces separate, and arguments that suit. If so, casts them. */
    boolean is(String names, Parameter... parameters) {
        if (catalogue != null) Collections.addAll(catalogue, names.split(" ", -1));
        if (catalogue != null || !isAmong(names)) return false;
        List<Expr> accepted = accept(parameters);
        if (accepted == null) refused.add(parameters);
        else arguments = accepted;
        return accepted != null;
    }

    private boolean isAmong(String names) {
        return names.contains(name) && !name.contains(" ") && (" " + names + " ").contains(" " + name + " ");
    }

    private @Nullable List<Expr> accept(Parameter[] parameters) {
        List<Expr> accepted = new ArrayList<>(given.size());
        boolean optional = false;
        int at = 0;
        for (Expr argument : given) {
            if (at < parameters.length && parameters[at] == Parameter.OPTIONAL) {
                optional = true;
                at++;
            }
            if (at == parameters.length) return null;
            Expr cast = parameters[parameters[at] == Parameter.MORE ? at - 1 : at++].accept(argument);
            if (cast == null) return null;
            accepted.add(cast);
        }
        boolean complete =
                at == parameters.length || parameters[at] == Parameter.OPTIONAL || parameters[at] == Parameter.MORE;
        return optional || complete ? accepted : null;
    }

    /** The error for a call that no entry took. */
    PdStoreException mismatch() {
        if (refused.isEmpty()) return new PdStoreException("There is no function named " + name);
        StringJoiner takes = new StringJoiner(" or ");
        boolean operator = !Character.isLetter(name.charAt(0));
        for (Parameter[] parameters : refused) {
            if (!operator || parameters.length == given.size()) takes.add(Parameter.describe(parameters));
        }
        if (takes.length() == 0) takes.add(Parameter.describe(refused.getFirst()));
        StringJoiner got = new StringJoiner(", ", "(", ")");
        for (Expr argument : given) got.add(argument.type().toString());
        return error("cannot take " + got + "; it takes " + takes);
    }

    PdStoreException error(String problem) {
        return new PdStoreException(title() + " " + problem);
    }

    private String title() {
        return Character.isLetter(name.charAt(0)) ? name : "The operator " + name;
    }

    String name() {
        return name;
    }

    int count() {
        return arguments.size();
    }

    List<Expr> arguments() {
        return arguments;
    }

    Expr argument(int position) {
        return arguments.get(position);
    }

    Type type(int position) {
        return argument(position).type();
    }

    /** The value of an argument that must be the same on every row. */
    Object constant(int position) {
        Expr.Literal literal = Calls.constant(argument(position));
        Object value = literal == null ? null : literal.value();
        if (value == null) throw error("needs a constant other than NULL as argument " + (position + 1));
        return value;
    }

    String constantText(int position) {
        return (String) constant(position);
    }

    void cast(int position, Type type) {
        arguments.set(position, Casts.cast(argument(position), type));
    }

    Invocation with(List<Expr> replacements) {
        arguments = new ArrayList<>(replacements);
        return this;
    }

    Invocation mayFail() {
        return mayFailIf(true);
    }

    Invocation mayFailIf(boolean condition) {
        if (condition) traits.add(Trait.MAY_FAIL);
        return this;
    }

    Invocation costly() {
        traits.add(Trait.COSTLY);
        return this;
    }

    Invocation unrepeatable() {
        traits.add(Trait.VOLATILE);
        return this;
    }

    /** For a function that may give a value where an argument is NULL. */
    Invocation seesNulls() {
        traits.remove(Trait.STRICT);
        return this;
    }

    /** Takes effect only if a TIMESTAMP is the one argument that is not a constant. */
    Invocation grain(long micros) {
        int varying = 0;
        for (Expr argument : arguments) {
            if (!(argument instanceof Expr.Literal)) varying += argument.type().equals(Type.TIMESTAMP) ? 1 : 2;
        }
        grainMicros = varying == 1 && micros > 1 ? micros : 0;
        return this;
    }

    Expr concatenates(Type type) {
        return returns(type, new Concatenation(traits.contains(Trait.STRICT)));
    }

    Expr writes(Type type, Loops.Writer writer) {
        return returns(type, Loops.build(type, traits.contains(Trait.STRICT), writer));
    }

    Expr returns(Type type, Body body) {
        Body guarded = traits.contains(Trait.MAY_FAIL) ? new Guarded(title(), type, body) : body;
        return Calls.of(name, arguments, type, new ScalarFunction(guarded, traits, grainMicros));
    }

    /** Lets a function use the JDK's exact arithmetic and still fail with a message for the user. */
    private record Guarded(String title, Type type, Body body) implements Body {
        @Override
        public FlatVector apply(FlatVector[] arguments, int count, Scratch scratch) {
            try {
                return body.apply(arguments, count, scratch);
            } catch (ArithmeticException e) {
                String advice = type.isNumeric() ? ". Cast an operand to a wider type, such as DOUBLE" : "";
                throw new PdStoreException(title + " overflows: a result is out of range for " + type + advice, e);
            }
        }
    }
}
