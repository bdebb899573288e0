package io.pdstore.exec.bind;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.expr.Constants;
import io.pdstore.exec.function.Casts;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.sql.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Binds the expressions of one query. An aggregate, a window function, an UNNEST or a correlated subquery becomes a
 * variable, and is collected for the plan node that will compute it.
 */
final class ExpressionBinder {
    private final Context context;
    private final Resolver resolver;
    private final Subqueries subqueries;
    private final CallBinder calls;

    ExpressionBinder(QueryBinder queries, Scope scope) {
        this.context = queries.context();
        this.resolver = new Resolver(scope, queries.outer());
        this.subqueries = new Subqueries(queries.within(resolver));
        this.calls = new CallBinder(this);
    }

    Context context() {
        return context;
    }

    Resolver resolver() {
        return resolver;
    }

    Subqueries subqueries() {
        return subqueries;
    }

    CallBinder calls() {
        return calls;
    }

    Resolver.Value value(Expression expression, String clause, Stage last) {
        return resolver.inClause(clause, last, context, () -> bind(expression));
    }

    Expr bind(Expression expression, String clause, Stage last) {
        return value(expression, clause, last).expr();
    }

    Expr condition(Expression expression, String clause, Stage last) {
        return resolver.inClause(clause, last, context, () -> condition(expression))
                .expr();
    }

    /** The value of an expression that must be a constant. */
    @Nullable
    Long integer(Expression expression, String clause) {
        Expr expr = bind(expression, clause, Stage.ROW);
        if (!Exprs.isConstant(expr)) throw context.error(expression.position(), clause + " must be a constant");
        if (expr instanceof Expr.Literal literal && literal.value() instanceof Long value) return value;
        return (Long) context.at(expression.position(), () -> Constants.evaluate(Casts.cast(expr, Type.BIGINT)))
                .value();
    }

    Expr bind(Expression expression) {
        context.descend(1, expression.position());
        try {
            Expr expr = dispatch(expression);
            if (!(expression instanceof Expression.Name || expression instanceof Expression.Constant))
                Context.checkSize(expr);
            return expr;
        } catch (PdStoreException e) {
            throw context.placed(e, expression.position());
        } finally {
            context.ascend(1);
        }
    }

    private Expr dispatch(Expression expression) {
        return switch (expression) {
            case Expression.Name name -> resolver.resolve(name, context);
            case Expression.Constant constant -> new Expr.Literal(constant.type(), constant.value());
            case Expression.Call call -> calls.bind(call);
            case Expression.Compare compare -> compare(compare.comparison(), compare.left(), compare.right());
            case Expression.Logic logic -> logic(logic.operator(), logic.operands());
            case Expression.Case choice -> choice(choice);
            case Expression.Cast cast -> {
                Expr operand = bind(cast.operand());
                yield cast.nullOnFailure()
                        ? Casts.tryCast(operand, type(cast.type()))
                        : Casts.cast(operand, type(cast.type()));
            }
            case Expression.Parameter parameter -> context.parameter(parameter.index());
            case Expression.Scalar scalar -> subqueries.scalar(scalar.query());
            case Expression.Exists exists -> subqueries.exists(exists.query());
            case Expression.Any any ->
                subqueries.any(any.comparison(), Lists.map(fields(any.operand()), this::bind), any.query());
            case Expression.Star _ ->
                throw new PdStoreException("* can stand only by itself in a select list, or in count(*)");
            case Expression.Row _ -> throw new PdStoreException("a row of values is supported only with =, <> and IN");
        };
    }

    private Expr condition(Expression expression) {
        Expr expr = bind(expression);
        return expr.type().equals(Type.BOOLEAN)
                ? expr
                : context.at(expression.position(), () -> Casts.cast(expr, Type.BOOLEAN));
    }

    private Expr logic(Expression.Operator operator, List<Expression> operands) {
        return switch (operator) {
            case AND -> new Expr.And(Lists.map(operands, this::condition));
            case OR -> new Expr.Or(Lists.map(operands, this::condition));
            case NOT -> new Expr.Not(condition(operands.getFirst()));
            case IS_NULL -> new Expr.IsNull(bind(operands.getFirst()));
            case IS_DISTINCT_FROM -> new Expr.Not(same(operands.getFirst(), operands.getLast()));
            case BETWEEN -> {
                Expr value = bind(operands.getFirst());
                yield new Expr.And(List.of(
                        Casts.compare(Comparison.GREATER_OR_EQUAL, value, bind(operands.get(1))),
                        Casts.compare(Comparison.LESS_OR_EQUAL, value, bind(operands.get(2)))));
            }
            case IN -> in(operands.getFirst(), operands.subList(1, operands.size()));
        };
    }

    private Expr compare(Comparison comparison, Expression left, Expression right) {
        if (left instanceof Expression.Row && comparison == Comparison.EQUAL) return same(left, right);
        if (left instanceof Expression.Row && comparison == Comparison.NOT_EQUAL)
            return new Expr.Not(same(left, right));
        return Casts.compare(comparison, bind(left), bind(right));
    }

    /** Whether two values or rows are equal, with NULL equal to NULL. */
    private Expr same(Expression left, Expression right) {
        List<Expression> first = fields(left);
        List<Expression> second = fields(right);
        if (first.size() != second.size()) {
            throw context.error(right.position(), "cannot compare " + first.size() + " values with " + second.size());
        }
        List<Expr> conjuncts = new ArrayList<>();
        for (int i = 0; i < first.size(); i++) {
            List<Expr> pair = Casts.unify(List.of(bind(first.get(i)), bind(second.get(i))));
            conjuncts.add(Conditions.notDistinct(pair.getFirst(), pair.getLast()));
        }
        return Conditions.and(conjuncts);
    }

    private static List<Expression> fields(Expression expression) {
        return expression instanceof Expression.Row row ? row.fields() : List.of(expression);
    }

    private Expr in(Expression operand, List<Expression> candidates) {
        if (operand instanceof Expression.Row) return Conditions.or(Lists.map(candidates, row -> same(operand, row)));
        Expr tested = bind(operand);
        List<Expr> list = Lists.map(candidates, this::bind);
        Type type = Casts.commonType(list);
        // As with =, text that is tested against another type is converted to it.
        if (tested.type().equals(Type.VARCHAR) && !type.equals(Type.NULL)) tested = Casts.cast(tested, type);
        List<Expr> unified = Casts.unify(Lists.concat(List.of(tested), list));
        Expr value = unified.getFirst();
        List<Expr.Literal> literals = new ArrayList<>();
        List<Expr> tests = new ArrayList<>();
        for (Expr candidate : unified.subList(1, unified.size())) {
            if (candidate instanceof Expr.Literal literal) literals.add(literal);
            else tests.add(new Expr.Compare(Comparison.EQUAL, value, candidate));
        }
        if (!literals.isEmpty()) tests.addFirst(new Expr.In(value, literals));
        return Conditions.or(tests);
    }

    private Expr choice(Expression.Case choice) {
        Expr operand = choice.operand() == null ? null : bind(choice.operand());
        List<Expr> conditions = Lists.map(
                choice.conditions(),
                when -> operand == null
                        ? condition(when)
                        : context.at(when.position(), () -> Casts.compare(Comparison.EQUAL, operand, bind(when))));
        List<Expr> results =
                Casts.unify(Lists.map(Lists.concat(choice.results(), List.of(choice.otherwise())), this::bind));
        return new Expr.Case(conditions, results.subList(0, conditions.size()), results.getLast());
    }

    private Type type(Expression.TypeName name) {
        Type type = Casts.typeNamed(name.name(), name.modifiers());
        if (type == null) {
            throw context.error(
                    name.position(),
                    "the type " + name.name().toUpperCase(Locale.ROOT) + " is not supported; the types"
                            + " are BOOLEAN, BIGINT, HUGEINT, DECIMAL, DOUBLE, DATE, TIMESTAMP, INTERVAL, VARCHAR and arrays of them");
        }
        for (int i = 0; i < name.dimensions(); i++) type = Type.arrayOf(type);
        return type;
    }
}
