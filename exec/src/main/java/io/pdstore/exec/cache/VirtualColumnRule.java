package io.pdstore.exec.cache;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.ScalarFunction;
import io.pdstore.exec.plan.Trees;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.schedule.Job;
import io.pdstore.storage.VirtualColumns;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Replaces costly expressions of one large coded column by stored virtual columns, which a scan reads, and skips chunks
 * by, like any other. Only an aggregation stores a missing one, since nothing else is sure to read all of its rows.
 */
public final class VirtualColumnRule {
    /** A smaller dictionary is mapped whole in no time. */
    private static final int LEAST_IDS = 1 << 12;

    /** Part of every key. It must change whenever a function's results do, as files outlive the program. */
    private static final String VERSION = "1 ";

    private final VirtualColumnMaker maker;

    private VirtualColumnRule(VirtualColumnMaker maker) {
        this.maker = maker;
    }

    /** @param shelves where queries add up their demand for a column, if they are to */
    public static Plan apply(Plan plan, @Nullable Shelves shelves, Job job) {
        return mayBeCostly(plan)
                ? Trees.rewrite(plan, new VirtualColumnRule(new VirtualColumnMaker(shelves, job))::rewrite)
                : plan;
    }

    /** Other trees can be reached in many ways, so only the rewriting, which remembers them, looks inside. */
    private static boolean mayBeCostly(Plan plan) {
        return plan instanceof Plan.Shared
                || Lists.any(Plans.expressions(plan), expr -> isCostly(expr) || hasSubquery(expr))
                || Lists.any(Plans.inputs(plan), VirtualColumnRule::mayBeCostly);
    }

    private static boolean hasSubquery(Expr expr) {
        return expr instanceof Expr.Subquery || Lists.any(Exprs.children(expr), VirtualColumnRule::hasSubquery);
    }

    private static boolean isCostly(Expr expr) {
        return Exprs.anyCallHas(expr, ScalarFunction.Trait.COSTLY);
    }

    private Plan rewrite(Plan plan) {
        Plan rows = plan instanceof Plan.Aggregate || plan instanceof Plan.Project
                ? Plans.inputs(plan).getFirst()
                : plan;
        Plan.Filter filter = rows instanceof Plan.Filter node ? node : null;
        if (!((filter == null ? rows : filter.input()) instanceof Plan.Scan scan))
            return Plans.mapInputs(plan, this::rewrite);

        Pipeline pipeline = new Pipeline(scan);
        boolean mayStore = plan instanceof Plan.Aggregate;
        List<Expr> written = Conditions.conjuncts(filter == null ? null : filter.condition());
        List<Expr> others = new ArrayList<>(written);
        others.removeIf(VirtualColumnRule::isCostly);
        List<Expr> conjuncts = Lists.map(written, conjunct -> pipeline.replace(conjunct, mayStore ? others : null));
        if (plan instanceof Plan.Filter || plan instanceof Plan.Scan)
            return Plans.select(Conditions.filter(pipeline.scan, conjuncts), plan.output());
        Plan top = Plans.mapExpressions(plan, expr -> pipeline.replace(expr, mayStore ? conjuncts : null));
        return Plans.mapInputs(top, _ -> Conditions.filter(pipeline.scan, conjuncts));
    }

    /** A scan that gains columns. */
    private final class Pipeline {
        private Plan.Scan scan;

        Pipeline(Plan.Scan scan) {
            this.scan = scan;
        }

        /** @param reaching the conjuncts that rows pass before the expression sees them; null to store nothing */
        Expr replace(Expr expr, @Nullable List<Expr> reaching) {
            if (!isCostly(expr)) return expr;
            Variable source = expr instanceof Expr.Condition ? null : source(expr);
            String key = source == null ? null : Keys.of(expr, scan);
            if (source == null || key == null) return Exprs.mapChildren(expr, child -> replace(child, reaching));
            VirtualColumns stored = scan.table().virtualColumns();
            int column = stored.find(VERSION + key);
            if (column == VirtualColumns.ABSENT && reaching != null) {
                maker.offer(VERSION + key, expr, source, scan, reaching);
                column = stored.find(VERSION + key);
            }
            return column == VirtualColumns.ABSENT
                    ? Exprs.mapChildren(expr, child -> replace(child, null))
                    : read(column, expr);
        }

        private @Nullable Variable source(Expr expr) {
            Set<Variable> variables = Exprs.variables(expr);
            Type.Kind kind = expr.type().kind();
            if (variables.size() != 1 || kind == Type.Kind.INTERVAL || kind == Type.Kind.NULL) return null;
            Variable variable = variables.iterator().next();
            Dictionary dictionary = scan.table()
                    .column(scan.columns().get(scan.output().indexOf(variable)))
                    .dictionary();
            return variable.type().isBytes() && dictionary != null && dictionary.size() > LEAST_IDS ? variable : null;
        }

        private Variable read(int column, Expr expr) {
            if (!scan.columns().contains(column)) {
                Variable variable = new Variable("stored " + Plans.describe(expr), expr.type());
                scan = new Plan.Scan(
                        scan.table(),
                        Lists.concat(scan.columns(), List.of(column)),
                        Lists.concat(scan.output(), List.of(variable)));
            }
            return scan.output().get(scan.columns().indexOf(column));
        }
    }
}
