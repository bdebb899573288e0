package io.pdstore.exec.expr;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.memory.Account;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LinearDictionary;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.IdRanges;
import io.pdstore.exec.batch.IdSet;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.ScalarFunction;
import io.pdstore.exec.plan.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An expression of one coded column, computed per distinct value instead of per row. This class alone chooses how:
 *
 * <ul>
 *   <li>a small dictionary is mapped whole, up front, giving a new dictionary or a set of ids;
 *   <li>times are first rounded down to the expression's grain, which leaves few of them;
 *   <li>for a large dictionary of strings, a {@link Memo} computes the values that rows turn out to need.
 * </ul>
 *
 * A value that the expression fails on may belong to no selected row, so any failure sends the work back to the rows.
 */
final class VirtualColumn {
    private static final int SMALL_DICTIONARY = 1 << 12;
    private static final int SMALL_NUMERIC_KEY_DICTIONARY = 1 << 16;

    private final Expr expr;
    private final Evaluator input;
    private final Dictionary dictionary;
    private final int column;
    private final Variable variable;
    private final @Nullable Account memory;
    /** Compiled on first use, since most candidates are turned down. Threads that race make equal ones. */
    private @Nullable Evaluator function;

    private VirtualColumn(Expr expr, Variable variable, Evaluator input, int column, @Nullable Account memory) {
        this.expr = expr;
        this.input = input;
        this.dictionary = requireNonNull(input.shape().dictionary());
        this.column = column;
        this.variable = variable;
        this.memory = memory;
    }

    static @Nullable Variable determinant(Expr expr, Layout layout) {
        Variable variable = soleVariable(expr);
        return variable != null && layout.shape(layout.indexOf(variable)).isCoded() ? variable : null;
    }

    private static @Nullable Variable soleVariable(Expr expr) {
        Set<Variable> variables = Exprs.variables(expr);
        return variables.size() != 1 || Exprs.anyCallHas(expr, ScalarFunction.Trait.VOLATILE)
                ? null
                : variables.iterator().next();
    }

    static @Nullable VirtualColumn of(Expr expr, Layout layout, @Nullable Account memory) {
        Variable variable = soleVariable(expr);
        if (variable == null) return null;
        int column = layout.indexOf(variable);
        Evaluator input = Evaluator.column(layout, column);
        Dictionary dictionary = input.shape().dictionary();
        if (variable.type().kind() == Type.Kind.TIMESTAMP
                && (dictionary == null || dictionary.size() > SMALL_DICTIONARY)) {
            Evaluator rounded = TimeBuckets.of(input, TimeBuckets.grain(expr));
            if (rounded != null) return new VirtualColumn(expr, variable, rounded, RangePredicate.NO_COLUMN, memory);
        }
        return dictionary == null ? null : new VirtualColumn(expr, variable, input, column, memory);
    }

    /** Null where evaluating row by row is as good. */
    @Nullable
    Evaluator evaluator(boolean isKey) {
        boolean isString = dictionary.type().isBytes();
        boolean isRounded = column == RangePredicate.NO_COLUMN;
        Dictionary rescaled =
                dictionary instanceof LinearDictionary linear ? Rescaling.of(expr, variable, linear) : null;
        if (rescaled != null) {
            return new Evaluator(
                    Shape.coded(rescaled, input.shape().nullable()),
                    batch -> ids(batch).map(rescaled, (ids, _) -> ids, batch.scratch()));
        }
        if (!isString && !isKey && isArithmetic(expr)) return null;
        int limit = !isString && (isKey || isRounded) ? SMALL_NUMERIC_KEY_DICTIONARY : SMALL_DICTIONARY;
        FlatVector entries = dictionary.size() <= limit ? entries() : null;
        FlatVector results = entries == null ? null : mapAll(entries);
        if (expr.type().equals(dictionary.type()) && areSame(entries, results)) return input;
        IdVector coded = results == null ? null : Coding.of(expr.type(), results);
        if (coded != null) return recoded(coded);
        if (!isString || needsOnlyIds(expr)) return null;
        Shape shape = Shape.flat(expr.type());
        if (memory == null || expr.type().isBytes())
            return new Evaluator(shape, batch -> perChunkEntry(ids(batch), batch.scratch()));
        Memo memo = memo(memory);
        return new Evaluator(shape, batch -> {
            FlatVector values = memo.values(ids(batch), batch);
            return values != null ? values : perRow(ids(batch), batch.scratch());
        });
    }

    @Nullable
    Predicate predicate(boolean wanted) {
        FlatVector results = dictionary.size() <= SMALL_DICTIONARY ? mapAll(entries()) : null;
        if (results != null) {
            Selection passing = isTruth(results, wanted, Scratch.UNPOOLED);
            IdSet ids = IdRanges.of(passing.rows(Scratch.UNPOOLED), passing.count(), dictionary.size());
            return column != RangePredicate.NO_COLUMN
                    ? new IdPredicate(column, ids)
                    : Predicate.of(Predicate.Nature.CHEAP, batch -> ids.select(ids(batch), batch.scratch()));
        }
        if (memory == null || !dictionary.type().isBytes()) return null;
        Memo memo = memo(memory);
        return Predicate.of(PredicateCompiler.natureOf(expr), batch -> {
            Selection passing = memo.select(ids(batch), wanted ? 1 : 0, batch);
            return passing != null ? passing : isTruth(perRow(ids(batch), batch.scratch()), wanted, batch.scratch());
        });
    }

    private static Selection isTruth(FlatVector results, boolean wanted, Scratch scratch) {
        long value = wanted ? 1 : 0;
        return Vectors.between(((LongVector) results).values(), results.count(), value, value, scratch)
                .and(Vectors.notNull(results, scratch), scratch);
    }

    /** Whether the column is only compared with constants, for which no value need be read. */
    private static boolean needsOnlyIds(Expr expr) {
        if (expr instanceof Expr.Condition && IdConditions.subject(expr) instanceof Variable) return true;
        return !(expr instanceof Variable) && !Lists.any(Exprs.children(expr), child -> !needsOnlyIds(child));
    }

    /** Looking a result up costs more than SIMD arithmetic does. */
    private static boolean isArithmetic(Expr expr) {
        if (!(expr instanceof Expr.Call call)) return expr instanceof Variable || expr instanceof Expr.Literal;
        boolean isOperator = call.name().equals("cast") || (call.name().length() == 1 && "+-*/".contains(call.name()));
        if (!isOperator || !call.type().isNumeric() || call.type().isBytes()) return false;
        for (Expr argument : call.arguments()) {
            if (!isArithmetic(argument)) return false;
        }
        return true;
    }

    private IdVector ids(Batch batch) {
        return (IdVector) input.evaluate(batch);
    }

    private Memo memo(Account account) {
        return new Memo(dictionary, this::apply, Exprs.anyCallHas(expr, ScalarFunction.Trait.COSTLY), account);
    }

    private FlatVector apply(FlatVector values, Scratch scratch) {
        Evaluator compiled = function;
        if (compiled == null) {
            compiled =
                    new Compiler(new Layout(List.of(variable), List.of(Shape.flat(variable.type()))), null).value(expr);
            function = compiled;
        }
        return compiled.flat(Batch.of(new Vector[] {values}, values.count(), scratch));
    }

    private FlatVector perRow(IdVector ids, Scratch scratch) {
        return apply(dictionary.values(ids.globalIds(scratch), ids.count(), scratch), scratch);
    }

    private FlatVector perChunkEntry(IdVector ids, Scratch scratch) {
        try {
            return ids.flatten(values -> apply(values, scratch), scratch);

        } catch (PdStoreException _) {
            return perRow(ids, scratch);
        }
    }

    /** The value of every id, NULL's included. */
    private FlatVector entries() {
        return dictionary.values(
                Vectors.sequence(0, dictionary.size(), Scratch.UNPOOLED), dictionary.size(), Scratch.UNPOOLED);
    }

    private static boolean areSame(@Nullable FlatVector entries, @Nullable FlatVector results) {
        return entries instanceof LongVector before
                && results instanceof LongVector after
                && after.nulls() != null
                && Arrays.equals(before.nulls(), 0, before.count(), after.nulls(), 0, before.count())
                && Arrays.equals(before.values(), 1, before.count(), after.values(), 1, before.count());
    }

    private @Nullable FlatVector mapAll(FlatVector entries) {
        try {
            return apply(entries, Scratch.UNPOOLED);

        } catch (PdStoreException _) {
            return null;
        }
    }

    private Evaluator recoded(IdVector results) {
        int[] map = results.elements();
        int size = results.count();
        Dictionary target = results.dictionary();
        boolean nullable = Kernels.get().min(map, input.shape().nullable() ? 0 : 1, size) == Dictionary.NULL_ID;
        boolean keepsIds = Arrays.equals(map, 0, size, Vectors.sequence(0, size, Scratch.UNPOOLED), 0, size);
        return new Evaluator(
                Shape.coded(target, nullable),
                batch -> ids(batch)
                        .map(
                                target,
                                (ids, count) -> {
                                    if (keepsIds) return ids;
                                    int[] mapped = batch.scratch().ints(count);
                                    Kernels.get().gather(map, size, ids, count, mapped);
                                    return mapped;
                                },
                                batch.scratch()));
    }
}
