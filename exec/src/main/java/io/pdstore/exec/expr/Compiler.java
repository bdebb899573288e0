package io.pdstore.exec.expr;

import io.pdstore.codec.memory.Account;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compiles expressions over the columns of one source. Subqueries must have been replaced by their values. */
public final class Compiler {
    private final Layout layout;
    private final @Nullable Account memory;
    private final PredicateCompiler predicates;

    /** @param memory for remembering results per dictionary entry; without it they are computed where they occur */
    public Compiler(Layout layout, @Nullable Account memory) {
        this.layout = layout;
        this.memory = memory;
        this.predicates = new PredicateCompiler(this, layout);
    }

    public Layout layout() {
        return layout;
    }

    @Nullable
    Account memory() {
        return memory;
    }

    public Predicate predicate(Expr condition) {
        return predicates.compile(condition, true);
    }

    public static Predicate allOf(List<Predicate> conjuncts) {
        return PredicateCompiler.combine(conjuncts, true);
    }

    public Evaluator value(Expr expr) {
        return compile(expr, false);
    }

    /** For a key to group or join by, where ids are worth more effort than elsewhere. */
    public Evaluator key(Expr expr) {
        return compile(expr, true);
    }

    /** The coded column that alone determines an expression, if there is one. */
    public @Nullable Variable determinant(Expr expr) {
        return VirtualColumn.determinant(expr, layout);
    }

    private Evaluator compile(Expr expr, boolean isKey) {
        if (expr instanceof Variable variable) return Evaluator.column(layout, layout.indexOf(variable));
        VirtualColumn virtual = expr instanceof Expr.Literal ? null : VirtualColumn.of(expr, layout, memory);
        Evaluator perValue = virtual == null ? null : virtual.evaluator(isKey);
        return perValue != null ? perValue : rowByRow(expr);
    }

    private Evaluator rowByRow(Expr expr) {
        Shape shape = Shape.flat(expr.type());
        return switch (expr) {
            case Expr.Literal literal -> {
                FlatVector value = Constants.vector(literal.type(), List.of(literal));
                yield new Evaluator(
                        shape.withNullable(literal.value() == null),
                        batch -> Vectors.repeat(value, batch.count(), batch.scratch()));
            }
            case Expr.Call call -> {
                List<Evaluator> arguments = values(call.arguments());
                yield new Evaluator(shape, batch -> {
                    FlatVector[] vectors = new FlatVector[arguments.size()];
                    for (int i = 0; i < vectors.length; i++)
                        vectors[i] = arguments.get(i).flat(batch);
                    return call.function().body().apply(vectors, batch.count(), batch.scratch());
                });
            }
            case Expr.Case choice -> {
                List<Predicate> conditions = new ArrayList<>();
                for (Expr condition : choice.conditions()) conditions.add(predicate(condition));
                List<Evaluator> results = values(choice.results());
                results.add(value(choice.otherwise()));
                yield new Evaluator(shape, batch -> Branches.choose(shape.type(), conditions, results, batch));
            }
            case Expr.Coalesce coalesce -> {
                List<Evaluator> operands = values(coalesce.operands());
                yield new Evaluator(shape, batch -> Branches.firstNotNull(shape.type(), operands, batch));
            }
            case Expr.Condition condition -> truthValue(condition);
            case Variable _, Expr.Subquery _ -> throw new IllegalStateException("cannot compile " + expr);
        };
    }

    private Evaluator truthValue(Expr.Condition condition) {
        // Operands are computed once, as columns, however often the tests for true and for false look at them.
        boolean isLogic =
                condition instanceof Expr.And || condition instanceof Expr.Or || condition instanceof Expr.Not;
        List<Variable> variables = new ArrayList<>();
        List<Evaluator> operands = new ArrayList<>();
        Expr tested = isLogic
                ? condition
                : Exprs.mapChildren(condition, operand -> {
                    if (operand instanceof Expr.Literal) return operand;
                    variables.add(new Variable("operand", operand.type()));
                    operands.add(value(operand));
                    return variables.getLast();
                });
        PredicateCompiler tests =
                isLogic ? predicates : new Compiler(new Layout(variables, Evaluator.shapes(operands)), null).predicates;
        Predicate isTrue = tests.compile(tested, true);
        Predicate isFalse = tests.compile(tested, false);
        boolean isNullOnlyByOperand = !isLogic
                && !(condition instanceof Expr.In)
                && !Exprs.children(condition)
                        .contains(new Expr.Literal(
                                Exprs.children(condition).getFirst().type(), null));
        return new Evaluator(Shape.flat(Type.BOOLEAN), batch -> {
            Batch input = isLogic ? batch : Evaluator.project(operands, batch);
            Scratch scratch = batch.scratch();
            Selection whereTrue = isTrue.test(input);
            Selection whereNull = whereTrue.not(scratch);
            if (isNullOnlyByOperand) {
                Selection present = Selection.all(batch.count());
                for (Vector operand : input.columns())
                    present = present.and(Vectors.notNull(operand, scratch), scratch);
                whereNull = whereNull.and(present.not(scratch), scratch);
            } else if (!whereNull.isEmpty()) {
                whereNull =
                        whereNull.narrow(isFalse.test(input.select(whereNull)).not(scratch), scratch);
            }

            return Vectors.booleans(whereTrue, whereNull, scratch);
        });
    }

    private List<Evaluator> values(List<Expr> exprs) {
        List<Evaluator> evaluators = new ArrayList<>();
        for (Expr expr : exprs) evaluators.add(value(expr));
        return evaluators;
    }
}
