package io.pdstore.exec.sql;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.plan.Comparison;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as written: its names are not yet resolved, and it has no type. */
public sealed interface Expression {
    /** Where in the text an error about it points. */
    int position();

    record Constant(Type type, @Nullable Object value, int position) implements Expression {}

    record Parameter(int index, int position) implements Expression {}

    /** The parts are separated by dots. */
    record Name(List<String> parts, int position) implements Expression {}

    record Star(@Nullable String table, List<Name> excluded, List<Query.Item> replaced, int position)
            implements Expression {}

    /** A function in lower case, or an operator that is computed by the function of that name. */
    record Call(String name, List<Expression> arguments, Modifiers modifiers, int position) implements Expression {
        public Call(String name, int position, Expression... arguments) {
            this(name, List.of(arguments), Modifiers.NONE, position);
        }
    }

    /** What only aggregates and window functions take. */
    record Modifiers(
            boolean distinct,
            List<Query.Ordering> order,
            @Nullable Expression filter,
            boolean ignoreNulls,
            @Nullable Over over) {
        public static final Modifiers NONE = new Modifiers(false, List.of(), null, false, null);

        public boolean isEmpty() {
            return !distinct && order.isEmpty() && filter == null && !ignoreNulls && over == null;
        }
    }

    record Compare(Comparison comparison, Expression left, Expression right, int position) implements Expression {}

    /** An operator with a NULL logic of its own. The value that it tests comes first. */
    record Logic(Operator operator, List<Expression> operands, int position) implements Expression {}

    enum Operator {
        AND,
        OR,
        NOT,
        IS_NULL,
        IS_DISTINCT_FROM,
        BETWEEN,
        IN
    }

    /** Several values in parentheses. */
    record Row(List<Expression> fields, int position) implements Expression {}

    record Case(
            @Nullable Expression operand,
            List<Expression> conditions,
            List<Expression> results,
            Expression otherwise,
            int position)
            implements Expression {}

    record Cast(Expression operand, TypeName type, boolean nullOnFailure, int position) implements Expression {}

    record TypeName(String name, List<Integer> modifiers, int dimensions, int position) {}

    record Scalar(Query query, String text, int position) implements Expression {}

    record Exists(Query query, String text, int position) implements Expression {}

    /** Whether a comparison holds for some row of a query. IN and ALL are written with it. */
    record Any(Comparison comparison, Expression operand, Query query, String text, int position)
            implements Expression {}
}
