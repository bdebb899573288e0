package io.pdstore.exec.plan;

import io.pdstore.codec.value.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A typed expression. All casts are explicit: the operands of a comparison, or a CASE's results, have one type. */
public sealed interface Expr
        permits Variable, Expr.Literal, Expr.Call, Expr.Case, Expr.Coalesce, Expr.Subquery, Expr.Condition {
    Type type();

    /** A constant, as the object that {@link io.pdstore.codec.value.JavaValues} has for its type. */
    record Literal(Type type, @Nullable Object value) implements Expr {
        public static final Literal TRUE = new Literal(Type.BOOLEAN, true);
        public static final Literal FALSE = new Literal(Type.BOOLEAN, false);
    }

    /** A scalar function, operator or cast. The name, arguments and type determine the function. */
    record Call(String name, List<Expr> arguments, Type type, ScalarFunction function) implements Expr {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Call that
                    && name.equals(that.name)
                    && type.equals(that.type)
                    && arguments.equals(that.arguments);
        }

        @Override
        public int hashCode() {
            return name.hashCode() * 31 + arguments.hashCode();
        }
    }

    /** Each result is evaluated only for the rows that it is chosen for. */
    record Case(List<Expr> conditions, List<Expr> results, Expr otherwise) implements Expr {
        @Override
        public Type type() {
            return otherwise.type();
        }
    }

    record Coalesce(List<Expr> operands) implements Expr {
        @Override
        public Type type() {
            return operands.getFirst().type();
        }
    }

    /** The one value of an uncorrelated query: NULL if it has no row, an error if it has several. */
    record Subquery(Plan plan) implements Expr {
        @Override
        public Type type() {
            return plan.output().getFirst().type();
        }
    }

    sealed interface Condition extends Expr {
        @Override
        default Type type() {
            return Type.BOOLEAN;
        }
    }

    record Compare(Comparison comparison, Expr left, Expr right) implements Condition {}

    record And(List<Expr> operands) implements Condition {}

    record Or(List<Expr> operands) implements Condition {}

    record Not(Expr operand) implements Condition {}

    record IsNull(Expr operand) implements Condition {}

    /** Membership in a list of constants, which may hold NULL. */
    record In(Expr operand, List<Literal> values) implements Condition {}

    /** Whether a string starts with a constant: a range of ids in a dictionary. */
    record HasPrefix(Expr operand, String prefix) implements Condition {}
}
