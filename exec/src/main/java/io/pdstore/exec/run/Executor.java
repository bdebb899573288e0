package io.pdstore.exec.run;

import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.aggregate.Aggregator;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.cache.Cache;
import io.pdstore.exec.cache.ChunkResults;
import io.pdstore.exec.expr.Compiler;
import io.pdstore.exec.expr.Constants;
import io.pdstore.exec.expr.Evaluator;
import io.pdstore.exec.expr.Predicate;
import io.pdstore.exec.join.Joiner;
import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.ScalarFunction;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.scan.ScanCounts;
import io.pdstore.exec.scan.TableScan;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.sort.Sorter;
import io.pdstore.exec.spool.Slice;
import io.pdstore.exec.spool.Spool;
import io.pdstore.exec.window.Windower;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Opens the nodes of one job's plan, inputs first. By the time a node is compiled its inputs' dictionaries and the values
 * of its subqueries are known, so each operator picks its method from facts instead of estimates.
 */
public final class Executor {
    private record Stored(List<Shape> shapes, List<Slice> slices) {}

    private final Job job;
    private final @Nullable Profile profile;
    private final @Nullable Cache cache;
    private final Map<Plan, ScanCounts> scans = Collections.synchronizedMap(new IdentityHashMap<>());
    private final IdentityHashMap<Plan, Stored> shared = new IdentityHashMap<>();
    private final IdentityHashMap<Plan, Expr> subqueryValues = new IdentityHashMap<>();

    public Executor(Job job, @Nullable Profile profile, @Nullable Cache cache) {
        this.cache = cache;
        this.job = job;
        this.profile = profile;
    }

    public Map<Plan, ScanCounts> scans() {
        return scans;
    }

    /** Any thread may ask, also while nodes are being opened. */
    ScanCounts[] allScans() {
        return scans.values().toArray(new ScanCounts[0]);
    }

    public Source open(Plan plan) {
        String outer = job.nameStages(plan.getClass().getSimpleName());
        Source source = profile == null ? openNode(plan) : profile.measure(plan, job, () -> openNode(plan));
        job.nameStages(outer);
        return source;
    }

    private Source openNode(Plan plan) {
        return switch (plan) {
            case Plan.Scan scan -> scan(scan);
            case Plan.Values values -> values(values);
            case Plan.Filter filter -> filter(filter);
            case Plan.Project project -> project(project);
            case Plan.Aggregate aggregate -> aggregate(aggregate);
            case Plan.Join join -> join(join);
            case Plan.Sort sort -> {
                Source sorted = Sorter.sort(open(sort.input()), sort.keys(), sort.limit(), job);
                yield Sorter.isBounded(sort.limit()) ? sorted : Limits.limit(sorted, sort.limit(), 0, job);
            }
            case Plan.Limit limit ->
                limit.offset() == 0 && limit.input() instanceof Plan.Sort sort && sort.limit() <= limit.limit()
                        ? open(sort)
                        : Limits.limit(open(limit.input()), limit.limit(), limit.offset(), job);
            case Plan.Window window -> Windower.apply(window, open(window.input()), job);
            case Plan.Union union -> union(union);
            case Plan.Unnest unnest -> {
                Source input = open(unnest.input());
                yield Unnester.unnest(input, evaluators(unnest.arrays(), input), unnest.elements());
            }
            case Plan.Shared node -> shared(node);
        };
    }

    private TableScan scan(Plan.Scan scan) {
        return TableScan.of(scan, scans.computeIfAbsent(scan, _ -> new ScanCounts()));
    }

    private Source values(Plan.Values values) {
        Vector[] columns = new Vector[values.output().size()];
        List<Shape> shapes = new ArrayList<>();
        for (int column = 0; column < columns.length; column++) {
            List<Expr> cells = new ArrayList<>();
            for (List<Expr> row : values.rows()) cells.add(resolve(row.get(column)));
            shapes.add(Shape.flat(values.output().get(column).type()));
            columns[column] = Constants.vector(shapes.getLast().type(), cells);
        }
        int count = values.rows().size();
        return Source.of(
                new Layout(values.output(), shapes),
                Math.ceilDiv(count, Batch.ROWS),
                (part, slot, sink) -> sink.accept(Batch.of(columns, count, slot.scratch())
                        .slice(part * Batch.ROWS, Math.min(count, (part + 1) * Batch.ROWS))));
    }

    private Source filter(Plan.Filter filter) {
        Source input = filter.input() instanceof Plan.Scan scan ? scan(scan) : open(filter.input());
        Compiler compiler = new Compiler(input.layout(), job.memory());
        Expr condition = resolve(filter.condition());
        if (cache != null && filter.input() instanceof Plan.Scan scan)
            return cache.where((TableScan) input, scan, condition, compiler);
        Predicate predicate = compiler.predicate(condition);
        if (input instanceof TableScan scan) return scan.where(predicate);
        return input.then(input.layout(), column -> column, (batch, sink) -> {
            Selection passed = predicate.test(batch);
            return passed.isEmpty() || sink.accept(batch.select(passed));
        });
    }

    private Source project(Plan.Project project) {
        Source input = open(project.input());
        List<Expr> exprs = project.expressions();
        List<Evaluator> evaluators = evaluators(exprs, input);
        List<Integer> volatileColumns = new ArrayList<>();
        for (int i = 0; i < exprs.size(); i++) {
            if (Exprs.anyCallHas(exprs.get(i), ScalarFunction.Trait.VOLATILE)) volatileColumns.add(i);
        }
        return input.then(
                new Layout(project.output(), Evaluator.shapes(evaluators)),
                column -> exprs.get(column) instanceof Variable variable
                        ? input.layout().indexOf(variable)
                        : -1,
                (batch, sink) -> {
                    Batch projected = Evaluator.project(evaluators, batch);
                    // Computed late, such a column could give one row two values.
                    for (int column : volatileColumns) projected.column(column);
                    return sink.accept(projected);
                });
    }

    private Source aggregate(Plan.Aggregate aggregate) {
        List<AggregateCall> calls = new ArrayList<>();
        for (AggregateCall call : aggregate.calls()) {
            Expr filter = call.filter() == null ? null : resolve(call.filter());
            calls.add(new AggregateCall(
                    call.kind(), resolve(call.arguments()), call.distinct(), filter, call.order(), call.type()));
        }
        Source input = open(aggregate.input());
        List<Expr> keys = resolve(aggregate.keys());
        ChunkResults cached = cache == null ? null : cache.results(aggregate.input(), input, keys, calls);
        return Aggregator.aggregate(input, keys, calls, aggregate.output(), cached, job);
    }

    private Source join(Plan.Join join) {
        List<Plan.JoinKey> keys = new ArrayList<>();
        for (Plan.JoinKey key : join.keys())
            keys.add(new Plan.JoinKey(resolve(key.left()), resolve(key.right()), key.nullsMatch()));
        Expr residual = join.residual() == null ? null : resolve(join.residual());
        Plan.Join resolved = new Plan.Join(join.kind(), join.left(), join.right(), keys, residual, join.mark());
        return Joiner.join(resolved, open(join.left()), open(join.right()), job);
    }

    private Source union(Plan.Union union) {
        List<Source> inputs = new ArrayList<>();
        for (Plan input : union.inputs()) inputs.add(open(input));
        List<Shape> shapes = new ArrayList<>();
        for (int column = 0; column < union.output().size(); column++) {
            Shape first = inputs.getFirst().layout().shape(column);
            boolean staysCoded = true;
            for (Source input : inputs)
                staysCoded &= first.sharesDictionary(input.layout().shape(column));
            shapes.add(
                    new Shape(union.output().get(column).type(), staysCoded ? first.dictionary() : null, true, null));
        }
        List<Source> alike = new ArrayList<>();
        for (Source input : inputs) {
            List<Evaluator> columns = new ArrayList<>();
            for (int column = 0; column < shapes.size(); column++) {
                Evaluator evaluator = Evaluator.column(input.layout(), column);
                columns.add(shapes.get(column).isCoded() ? evaluator : evaluator.flattened());
            }
            alike.add(Evaluator.project(columns, union.output(), input));
        }
        return Source.concat(new Layout(union.output(), shapes), alike);
    }

    private Source shared(Plan.Shared node) {
        Stored stored = shared.get(node.plan());
        if (stored == null) {
            Source source = open(node.plan());
            stored = new Stored(source.layout().shapes(), new Spool(job).writeAll(source));
            shared.put(node.plan(), stored);
        }
        return Slice.source(new Layout(node.output(), stored.shapes), stored.slices);
    }

    private List<Evaluator> evaluators(List<Expr> exprs, Source input) {
        Compiler compiler = new Compiler(input.layout(), job.memory());
        List<Evaluator> evaluators = new ArrayList<>();
        for (Expr expr : exprs) evaluators.add(compiler.value(resolve(expr)));
        return evaluators;
    }

    private List<Expr> resolve(List<Expr> exprs) {
        List<Expr> resolved = new ArrayList<>();
        for (Expr expr : exprs) resolved.add(resolve(expr));
        return resolved;
    }

    /** Replaces subqueries by their values. */
    private Expr resolve(Expr expr) {
        if (expr instanceof Variable || expr instanceof Expr.Literal) return expr;
        if (!(expr instanceof Expr.Subquery subquery)) return Exprs.mapChildren(expr, this::resolve);
        Expr value = subqueryValues.get(subquery.plan());
        if (value == null) {
            List<Slice> rows = Limits.first(open(subquery.plan()), 2, 0, job);
            if (Slice.count(rows) > 1) throw Joiner.moreThanOneRow();
            Type type = subquery.type();
            value = new Expr.Literal(
                    type,
                    rows.isEmpty()
                            ? null
                            : JavaValues.get(
                                    type, Slice.read(rows, Scratch.UNPOOLED).flat(0), 0));
            subqueryValues.put(subquery.plan(), value);
        }
        return value;
    }
}
