package io.pdstore.exec.expr;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.ValueOrder;
import io.pdstore.exec.batch.IdRanges;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.ScalarFunction;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Compiles "this condition is true" or "this condition is false". Pushing the wanted truth value down to the leaves is
 * all that three-valued logic needs: a NULL is neither.
 */
final class PredicateCompiler {
    /** Up to here an IN list over longs is a SIMD pass per value; a longer one is searched. */
    private static final int SHORT_LIST = 16;

    private final Compiler compiler;
    private final Layout layout;

    PredicateCompiler(Compiler compiler, Layout layout) {
        this.compiler = compiler;
        this.layout = layout;
    }

    Predicate compile(Expr condition, boolean wanted) {
        return switch (condition) {
            case Expr.Literal literal ->
                Predicate.constant(Boolean.valueOf(wanted).equals(literal.value()));
            case Expr.Not not -> compile(not.operand(), !wanted);
            case Expr.And and -> combine(and.operands(), wanted, wanted);
            case Expr.Or or -> combine(or.operands(), wanted, !wanted);
            case Expr.Call call when wanted && call.function().body() instanceof Sample sample -> sample.predicate();
            default -> leaf(condition, wanted);
        };
    }

    private Predicate combine(List<Expr> operands, boolean wanted, boolean needsAll) {
        List<Predicate> compiled = new ArrayList<>();
        for (Expr operand : operands) compiled.add(compile(operand, wanted));
        return combine(compiled, needsAll);
    }

    static Predicate combine(List<Predicate> operands, boolean needsAll) {
        Map<Integer, IdRanges> byColumn = new LinkedHashMap<>();
        List<Predicate> members = new ArrayList<>();
        for (Predicate member : operands) {
            if (member instanceof IdPredicate test && test.ids() instanceof IdRanges ids) {
                IdRanges earlier = byColumn.get(test.column());
                byColumn.put(test.column(), earlier == null ? ids : needsAll ? earlier.and(ids) : earlier.or(ids));
            } else {
                members.add(member);
            }
        }
        for (Map.Entry<Integer, IdRanges> entry : byColumn.entrySet()) {
            members.add(new IdPredicate(entry.getKey(), entry.getValue()));
        }
        return needsAll ? Conjunction.of(members) : any(members);
    }

    private static Predicate any(List<Predicate> members) {
        List<Predicate> complements = new ArrayList<>();
        for (Predicate member : members) complements.add(member.complement());
        return members.size() == 1
                ? members.getFirst()
                : Conjunction.of(complements).complement();
    }

    private Predicate leaf(Expr condition, boolean wanted) {
        if (IdConditions.subject(condition) instanceof Variable variable) {
            int column = layout.indexOf(variable);
            Dictionary dictionary = layout.shape(column).dictionary();
            if (dictionary != null) return new IdPredicate(column, IdConditions.ids(condition, wanted, dictionary));
        }
        VirtualColumn virtual = VirtualColumn.of(condition, layout, compiler.memory());
        Predicate perValue = virtual == null ? null : virtual.predicate(wanted);
        return perValue != null ? perValue : rowByRow(condition, wanted);
    }

    static Predicate.Nature natureOf(Expr condition) {
        if (Exprs.anyCallHas(condition, ScalarFunction.Trait.MAY_FAIL)) return Predicate.Nature.MAY_FAIL;
        if (condition instanceof Expr.Call) return Predicate.Nature.COSTLY;
        for (Expr operand : Exprs.children(condition)) {
            boolean isAtHand = operand instanceof Variable || operand instanceof Expr.Literal;
            if (!isAtHand || operand.type().isBytes()) return Predicate.Nature.COSTLY;
        }
        return Predicate.Nature.CHEAP;
    }

    private Predicate rowByRow(Expr condition, boolean wanted) {
        Predicate.Nature nature = natureOf(condition);
        return switch (condition) {
            case Expr.Compare compare ->
                comparison(
                        compare,
                        wanted ? compare.comparison() : compare.comparison().negated(),
                        nature);
            case Expr.IsNull test -> {
                Evaluator operand = compiler.value(test.operand());
                Predicate notNull =
                        Predicate.of(nature, batch -> Vectors.notNull(operand.evaluate(batch), batch.scratch()));
                yield wanted ? notNull.complement() : notNull;
            }
            case Expr.In in -> membership(in, wanted, nature);
            case Expr.HasPrefix test -> {
                byte[] prefix = test.prefix().getBytes(UTF_8);
                yield strict(
                        test.operand(),
                        wanted,
                        nature,
                        (values, scratch) -> Comparisons.hasPrefix((BytesVector) values, prefix, scratch));
            }
            default ->
                strict(
                        condition,
                        !wanted,
                        nature,
                        (values, scratch) ->
                                Vectors.between(((LongVector) values).values(), values.count(), 0, 0, scratch));
        };
    }

    /** A test of one operand that is neither true nor false where that is NULL. */
    private Predicate strict(
            Expr operand, boolean wanted, Predicate.Nature nature, BiFunction<FlatVector, Scratch, Selection> test) {
        Evaluator evaluator = compiler.value(operand);
        return Predicate.of(nature, batch -> {
            Scratch scratch = batch.scratch();
            FlatVector values = evaluator.flat(batch);
            Selection whereTrue = test.apply(values, scratch);
            return (wanted ? whereTrue : whereTrue.not(scratch)).and(Vectors.notNull(values, scratch), scratch);
        });
    }

    private Predicate comparison(Expr.Compare compare, Comparison comparison, Predicate.Nature nature) {
        Type type = compare.left().type();
        Evaluator left = compiler.value(compare.left());
        if (!type.isBytes() && compare.right() instanceof Expr.Literal literal) {
            if (literal.value() == null) return Predicate.constant(false);
            long key = ValueOrder.key(type, ((LongVector) Constants.vector(type, List.of(literal))).values()[0]);
            int column =
                    compare.left() instanceof Variable variable ? layout.indexOf(variable) : RangePredicate.NO_COLUMN;
            return RangePredicate.of(left, column, comparison, key, nature);
        }
        Evaluator right = compiler.value(compare.right());
        return Predicate.of(nature, batch -> {
            Scratch scratch = batch.scratch();
            FlatVector a = left.flat(batch);
            FlatVector b = right.flat(batch);
            return Comparisons.compare(type, comparison, a, b, scratch)
                    .and(Vectors.notNull(a, scratch), scratch)
                    .and(Vectors.notNull(b, scratch), scratch);
        });
    }

    private Predicate membership(Expr.In in, boolean wanted, Predicate.Nature nature) {
        Type type = in.operand().type();
        if (in.values().size() <= SHORT_LIST && in.operand() instanceof Variable && !type.isBytes()) {
            List<Expr> equalities = new ArrayList<>();
            for (Expr.Literal value : in.values())
                equalities.add(new Expr.Compare(Comparison.EQUAL, in.operand(), value));
            return combine(equalities, wanted, !wanted);
        }
        FlatVector values = Constants.vector(type, in.values());
        if (!wanted && values.nulls() != null) return Predicate.constant(false);
        Dictionary list = Coding.sorted(type, values).dictionary();
        Predicate.Nature searched = nature == Predicate.Nature.CHEAP ? Predicate.Nature.COSTLY : nature;
        return strict(in.operand(), wanted, searched, (operand, scratch) -> Comparisons.among(operand, list, scratch));
    }
}
