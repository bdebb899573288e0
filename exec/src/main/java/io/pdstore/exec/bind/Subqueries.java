package io.pdstore.exec.bind;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.Casts;
import io.pdstore.exec.function.Functions;
import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.JoinKind;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.sql.Nesting;
import io.pdstore.exec.sql.Query;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The subqueries in the expressions of one query. Each waits as a variable until a plan node needs its value. */
final class Subqueries {
    /** The condition compares the enclosing query's values with the plan's. */
    private record Pending(JoinKind kind, Plan plan, Expr condition) {}

    private final QueryBinder queries;
    private final Map<Variable, Pending> pending = new LinkedHashMap<>();
    private UnaryOperator<Expr> regroup = UnaryOperator.identity();

    Subqueries(QueryBinder queries) {
        this.queries = queries;
    }

    boolean isEmpty() {
        return pending.isEmpty();
    }

    /** From now on subqueries are joined to groups, and what they use of the query is rewritten with this. */
    void regroup(UnaryOperator<Expr> rewriting) {
        regroup = rewriting;
    }

    Expr scalar(Query query) {
        Plan plan = bind(query, 1);
        if (Plans.freeVariables(plan).isEmpty()) return new Expr.Subquery(plan);
        return defer(plan.output().getFirst(), new Pending(JoinKind.SINGLE, plan, Expr.Literal.TRUE));
    }

    Expr exists(Query query) {
        Plan plan = Plans.select(queries.bind(query).plan(), List.of());
        if (!Plans.freeVariables(plan).isEmpty()) return mark(JoinKind.MARK, plan, Expr.Literal.TRUE);
        Plan found = new Plan.Project(
                new Plan.Limit(plan, 1, 0), List.of(Expr.Literal.TRUE), List.of(new Variable("found", Type.BOOLEAN)));
        return Conditions.notNull(new Expr.Subquery(found));
    }

    /** True if the comparison is true for some row, else NULL if it is NULL for some row, else false. */
    Expr any(Comparison comparison, List<Expr> operands, Query query) {
        if (operands.size() > 1 && comparison != Comparison.EQUAL)
            throw new PdStoreException("a row of values can be used only with IN");
        Plan plan = bind(query, operands.size());
        if (operands.size() == 1 && Plans.freeVariables(plan).isEmpty()) {
            if (comparison == Comparison.EQUAL)
                return mark(JoinKind.MARK_IN, plan, compare(comparison, operands, plan));
            plan = extremes(
                    plan,
                    Casts.unify(List.of(operands.getFirst(), plan.output().getFirst()))
                            .getLast());
        }
        Expr holds = mark(JoinKind.MARK, plan, compare(comparison, operands, plan));
        Expr unknown = unknown(comparison, operands, plan);
        return new Expr.Or(List.of(holds, new Expr.And(List.of(unknown, new Expr.Literal(Type.BOOLEAN, null)))));
    }

    /** Only a pair with a NULL on one side can give NULL, so each side's NULLs are joined apart, and no other pair is tried. */
    private Expr unknown(Comparison comparison, List<Expr> operands, Plan plan) {
        Plan first = Plans.copy(plan);
        Plan rowsWithNull = new Plan.Filter(first, anyNull(first.output()));
        Expr byRow = mark(JoinKind.MARK, rowsWithNull, new Expr.IsNull(compare(comparison, operands, first)));
        Variable always = new Variable("true", Type.BOOLEAN);
        Plan second = Plans.extend(Plans.copy(plan), List.of(Expr.Literal.TRUE), List.of(always));
        Expr key = new Expr.Compare(Comparison.EQUAL, anyNull(operands), always);
        Expr byOperand = mark(
                JoinKind.MARK,
                second,
                new Expr.And(List.of(key, new Expr.IsNull(compare(comparison, operands, second)))));
        return new Expr.Or(List.of(byRow, byOperand));
    }

    private static Expr anyNull(List<? extends Expr> values) {
        return Conditions.or(Lists.map(values, Expr.IsNull::new));
    }

    /** The least value, the greatest, and NULL if there is one: they alone decide any comparison but equality. */
    private static Plan extremes(Plan plan, Expr value) {
        List<AggregateCall> calls = Lists.map(
                List.of(AggregateCall.Kind.MIN, AggregateCall.Kind.MAX),
                kind -> new AggregateCall(kind, List.of(value), false, null, List.of(), value.type()));
        List<Expr> keys = List.of(new Expr.IsNull(value));
        List<Variable> ends = Plans.variablesFor(List.of(value, value));
        Plan groups = new Plan.Aggregate(plan, keys, calls, Lists.concat(Plans.variablesFor(keys), ends));
        List<Variable> end = List.of(Plans.variableFor(value));
        return Plans.select(
                new Plan.Unnest(groups, List.of(Functions.bind("list_value", List.copyOf(ends))), end), end);
    }

    private static Expr compare(Comparison comparison, List<Expr> operands, Plan plan) {
        List<Expr> conjuncts = new ArrayList<>();
        for (int i = 0; i < operands.size(); i++)
            conjuncts.add(
                    Casts.compare(comparison, operands.get(i), plan.output().get(i)));
        return Conditions.and(conjuncts);
    }

    private Plan bind(Query query, int columns) {
        Plan plan = queries.bind(query).plan();
        if (plan.output().size() != columns) {
            throw new PdStoreException("this subquery must have " + columns + (columns == 1 ? " column" : " columns")
                    + ", not " + plan.output().size());
        }
        return plan;
    }

    private Variable mark(JoinKind kind, Plan plan, Expr condition) {
        return defer(new Variable("matched", Type.BOOLEAN), new Pending(kind, plan, condition));
    }

    private Variable defer(Variable result, Pending subquery) {
        pending.put(result, subquery);
        if (pending.size() > Nesting.MAX_LEVELS / Nesting.LEVELS_PER_QUERY)
            throw new PdStoreException(Nesting.TOO_DEEP);
        return result;
    }

    /** The variables of the query that an expression depends on, directly or through its subqueries. */
    Set<Variable> variablesOf(Expr expr) {
        Set<Variable> variables = new LinkedHashSet<>();
        for (Variable variable : Exprs.variables(expr)) {
            Pending subquery = pending.get(variable);
            if (subquery == null) variables.add(variable);
            else for (Variable used : uses(subquery)) variables.addAll(variablesOf(used));
        }
        return variables;
    }

    private static Set<Variable> uses(Pending subquery) {
        return Plans.freeVariables(new Plan.Filter(subquery.plan(), subquery.condition()));
    }

    /** Filters by the conjuncts without subqueries first, so that subqueries are run for fewer rows. */
    Plan filter(Plan input, List<Expr> conjuncts) {
        if (pending.isEmpty()) return Conditions.filter(input, conjuncts);
        List<Expr> early = new ArrayList<>();
        List<Expr> late = new ArrayList<>();
        for (Expr conjunct : conjuncts) {
            boolean waits = hasSubquery(conjunct)
                    || (!late.isEmpty() && Conditions.mayFail(conjunct) && !mayBeJoinKey(conjunct));
            (waits ? late : early).add(conjunct);
        }
        return Conditions.filter(attach(Conditions.filter(input, early), late), late);
    }

    private static boolean mayBeJoinKey(Expr conjunct) {
        Plan.JoinKey key = Conditions.asEquality(conjunct);
        return key != null && Conditions.asKey(conjunct, Exprs.variables(key.left())) != null;
    }

    private boolean hasSubquery(Expr expr) {
        return Lists.any(Exprs.variables(expr), pending::containsKey);
    }

    /** A join of the FROM clause, whose condition may hold subqueries. */
    Plan join(JoinKind kind, Plan left, Plan right, List<Expr> conjuncts) {
        if (kind == JoinKind.INNER) return filter(Decorrelation.join(kind, left, right, List.of(), null), conjuncts);
        for (Variable result : List.copyOf(pending.keySet())) {
            Set<Variable> used = variablesOf(result);
            if (Collections.disjoint(used, right.output())) left = attach(left, List.of(result));
            else if (Collections.disjoint(used, left.output())) right = attach(right, List.of(result));
            else
                throw new PdStoreException(
                        "in the condition of this kind of join, a subquery that uses both sides is not supported");
        }
        return Decorrelation.join(kind, left, right, conjuncts, null);
    }

    /** Joins a plan with the subqueries that the expressions use and that it does not have yet. */
    Plan attach(Plan plan, Collection<? extends Expr> users) {
        for (Expr user : users) {
            for (Variable result : Exprs.variables(user)) {
                Pending subquery = pending.remove(result);
                if (subquery != null) plan = attach(plan, result, subquery);
            }
        }
        return plan;
    }

    private Plan attach(Plan plan, Variable result, Pending subquery) {
        Map<Variable, Expr> regrouped = new HashMap<>();
        for (Variable variable : Plans.freeVariables(subquery.plan())) regrouped.put(variable, regroup.apply(variable));
        Plan right = Plans.substitute(subquery.plan(), regrouped);
        Expr condition = regroup.apply(subquery.condition());
        Plan left = attach(plan, Lists.concat(regrouped.values(), List.of(condition)));
        if (subquery.kind() == JoinKind.MARK_IN && condition instanceof Expr.Compare equal) {
            return new Plan.Join(
                    JoinKind.MARK_IN,
                    left,
                    right,
                    List.of(new Plan.JoinKey(equal.left(), equal.right(), false)),
                    null,
                    result);
        }
        return Decorrelation.join(
                subquery.kind(),
                left,
                right,
                Conditions.conjuncts(condition),
                subquery.kind() == JoinKind.MARK ? result : null);
    }
}
