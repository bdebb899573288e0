package io.pdstore.exec.optimize;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.expr.Constants;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.ScalarFunction;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.List;

/** Folds constants, and brings conditions into the forms that dictionaries answer. */
final class Simplifier {
    private static final Expr UNKNOWN = new Expr.Literal(Type.BOOLEAN, null);

    private Simplifier() {}

    static Expr value(Expr expr) {
        if (expr instanceof Variable || expr instanceof Expr.Literal) return expr;
        return node(Exprs.mapChildren(expr, Simplifier::value));
    }

    /** Takes a simplified condition of which it matters only whether it is true, so that NULL is as good as false. */
    static Expr truth(Expr condition) {
        if (Conditions.isNull(condition)) return Expr.Literal.FALSE;
        if (condition instanceof Expr.And and) return junction(true, Lists.map(and.operands(), Simplifier::truth));
        if (condition instanceof Expr.Or or) return junction(false, Lists.map(or.operands(), Simplifier::truth));
        if (condition instanceof Expr.Coalesce coalesce
                && coalesce.operands().size() == 2
                && Conditions.is(coalesce.operands().getLast(), false)) {
            return truth(coalesce.operands().getFirst());
        }
        return condition;
    }

    static List<Expr> conjuncts(Expr simplified) {
        return Conditions.conjuncts(truth(simplified));
    }

    /** Simplifies an expression whose children are simplified. */
    private static Expr node(Expr expr) {
        return switch (expr) {
            case Expr.And and -> junction(true, and.operands());
            case Expr.Or or -> junction(false, or.operands());
            case Expr.Not not -> negate(not.operand());
            case Expr.Case choice -> choice(choice);
            case Expr.Coalesce coalesce -> coalesce(coalesce);
            case Expr.Compare compare -> compare(compare);
            case Expr.IsNull(Expr.Literal literal) -> literal.value() == null ? Expr.Literal.TRUE : Expr.Literal.FALSE;
            case Expr.In in
            when in.values().size() == 1 ->
                compare(new Expr.Compare(
                        Comparison.EQUAL, in.operand(), in.values().getFirst()));
            case Expr.In in when !(in.operand() instanceof Expr.Literal) -> Ranges.of(in);
            case Expr.Call call when isConcatenation(call) -> folded(flattened(call));
            default -> folded(expr);
        };
    }

    private static boolean isConcatenation(Expr.Call call) {
        return (call.name().equals("||") || call.name().equals("concat"))
                && call.type().equals(Type.VARCHAR);
    }

    /** One call for a whole chain copies each piece once. */
    private static Expr flattened(Expr.Call call) {
        List<Expr> pieces = new ArrayList<>();
        for (Expr argument : call.arguments()) {
            if (argument instanceof Expr.Call inner && inner.name().equals(call.name()))
                pieces.addAll(inner.arguments());
            else pieces.add(argument);
        }
        return new Expr.Call(call.name(), pieces, call.type(), call.function());
    }

    /** A constant that fails is left as it is: a filter or a CASE may keep every row from it. */
    private static Expr folded(Expr expr) {
        if (expr instanceof Expr.Call call
                && call.function().has(ScalarFunction.Trait.STRICT)
                && Lists.any(call.arguments(), Conditions::isNull)) {
            return new Expr.Literal(expr.type(), null);
        }
        if (Lists.any(Exprs.children(expr), child -> !(child instanceof Expr.Literal)) || !Exprs.isConstant(expr))
            return expr;
        try {
            return Constants.evaluate(expr);
        } catch (PdStoreException failure) {
            return expr;
        }
    }

    private static Expr compare(Expr.Compare compare) {
        Expr left = compare.left();
        Expr right = compare.right();
        if (Conditions.isNull(left) || Conditions.isNull(right)) return UNKNOWN;
        if (left instanceof Expr.Literal) {
            return right instanceof Expr.Literal
                    ? folded(compare)
                    : compare(new Expr.Compare(compare.comparison().mirrored(), /* left= */ right, /* right= */ left));
        }
        Expr range = right instanceof Expr.Literal literal ? Ranges.of(compare.comparison(), left, literal) : null;
        return range == null ? compare : value(range);
    }

    private static Expr negate(Expr operand) {
        return switch (operand) {
            case Expr.Literal literal ->
                literal.value() instanceof Boolean truth ? new Expr.Literal(Type.BOOLEAN, !truth) : UNKNOWN;
            case Expr.Not not -> not.operand();
            case Expr.Compare compare ->
                new Expr.Compare(compare.comparison().negated(), compare.left(), compare.right());
            case Expr.And and -> junction(false, Lists.map(and.operands(), Simplifier::negate));
            case Expr.Or or -> junction(true, Lists.map(or.operands(), Simplifier::negate));
            default -> new Expr.Not(operand);
        };
    }

    private static Expr junction(boolean and, List<Expr> operands) {
        List<Expr> kept = new ArrayList<>();
        for (Expr operand : operands) {
            if (Conditions.is(operand, !and)) return operand;
            if (and ? operand instanceof Expr.And : operand instanceof Expr.Or) kept.addAll(Exprs.children(operand));
            else if (!Conditions.is(operand, and)) kept.add(operand);
        }
        if (and) return Conditions.and(kept);
        return kept.size() < 2 ? Conditions.or(kept) : Disjunctions.of(kept);
    }

    private static Expr choice(Expr.Case choice) {
        List<Expr> conditions = new ArrayList<>();
        List<Expr> results = new ArrayList<>();
        Expr otherwise = choice.otherwise();
        for (int i = 0; i < choice.conditions().size(); i++) {
            Expr condition = truth(choice.conditions().get(i));
            if (Conditions.is(condition, true)) {
                otherwise = choice.results().get(i);
                break;
            }
            if (Conditions.is(condition, false)) continue;
            conditions.add(condition);
            results.add(choice.results().get(i));
        }
        return conditions.isEmpty() ? otherwise : new Expr.Case(conditions, results, otherwise);
    }

    private static Expr coalesce(Expr.Coalesce coalesce) {
        List<Expr> operands = new ArrayList<>();
        for (Expr operand : coalesce.operands()) {
            if (Conditions.isNull(operand)) continue;
            operands.add(operand);
            if (operand instanceof Expr.Literal) break;
        }
        if (operands.isEmpty()) return coalesce.operands().getFirst();
        return operands.size() == 1 ? operands.getFirst() : new Expr.Coalesce(operands);
    }
}
