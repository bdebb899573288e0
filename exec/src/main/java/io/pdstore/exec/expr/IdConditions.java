package io.pdstore.exec.expr;

import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.exec.batch.IdRanges;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Expr;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a test of a coded value against constants into the ids for which it is true, or those for which it is false. */
final class IdConditions {
    private IdConditions() {}

    /** What the condition tests against constants, or null if it is not of that form. */
    static @Nullable Expr subject(Expr condition) {
        return switch (condition) {
            case Expr.Compare(var _, Expr left, Expr.Literal _) -> left;
            case Expr.Compare(var _, Expr.Literal _, Expr right) -> right;
            case Expr.In in -> in.operand();
            case Expr.IsNull test -> test.operand();
            case Expr.HasPrefix test -> test.operand();
            case Expr.Condition _ -> null;
            default -> condition;
        };
    }

    static IdRanges ids(Expr condition, boolean wanted, Dictionary dictionary) {
        int size = dictionary.size();
        IdRanges none = IdRanges.of(0, 0, size);
        IdRanges whereTrue;
        switch (condition) {
            case Expr.IsNull _ -> {
                return wanted ? IdRanges.of(0, 1, size) : IdRanges.of(1, size, size);
            }
            case Expr.Compare compare -> {
                boolean mirrored = !(compare.right() instanceof Expr.Literal);
                Expr.Literal literal = (Expr.Literal) (mirrored ? compare.left() : compare.right());
                if (literal.value() == null) return none;
                whereTrue = compared(
                        mirrored ? compare.comparison().mirrored() : compare.comparison(), literal, dictionary);
            }
            case Expr.In in -> {
                FlatVector values = Constants.vector(in.operand().type(), in.values());
                if (!wanted && values.nulls() != null) return none;
                whereTrue = listed(values, dictionary);
            }
            case Expr.HasPrefix test -> {
                BytesVector prefix = (BytesVector) JavaValues.vector(Type.VARCHAR, List.of(test.prefix()));
                int first = dictionary.search(prefix, 0);
                whereTrue = IdRanges.of(first < 0 ? ~first : first, dictionary.endOfPrefix(prefix, 0), size);
            }
            default -> whereTrue = compared(Comparison.EQUAL, Expr.Literal.TRUE, dictionary);
        }
        return wanted ? whereTrue : whereTrue.otherValues();
    }

    private static IdRanges compared(Comparison comparison, Expr.Literal literal, Dictionary dictionary) {
        int found = dictionary.search(Constants.vector(literal.type(), List.of(literal)), 0);
        int firstEqual = found < 0 ? ~found : found;
        int firstAbove = found < 0 ? ~found : found + 1;
        int size = dictionary.size();
        return switch (comparison) {
            case EQUAL -> IdRanges.of(firstEqual, firstAbove, size);
            case NOT_EQUAL -> IdRanges.of(firstEqual, firstAbove, size).otherValues();
            case LESS -> IdRanges.of(1, firstEqual, size);
            case LESS_OR_EQUAL -> IdRanges.of(1, firstAbove, size);
            case GREATER -> IdRanges.of(firstAbove, size, size);
            case GREATER_OR_EQUAL -> IdRanges.of(firstEqual, size, size);
        };
    }

    private static IdRanges listed(FlatVector values, Dictionary dictionary) {
        int[] ids = new int[values.count()];
        int count = 0;
        for (int i = 0; i < values.count(); i++) {
            int id = values.isNull(i) ? -1 : dictionary.search(values, i);
            if (id > 0) ids[count++] = id;
        }
        Arrays.sort(ids, 0, count);
        return IdRanges.of(ids, count, dictionary.size());
    }
}
