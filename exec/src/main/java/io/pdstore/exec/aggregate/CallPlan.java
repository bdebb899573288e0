package io.pdstore.exec.aggregate;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.expr.Compiler;
import io.pdstore.exec.expr.Constants;
import io.pdstore.exec.expr.Evaluator;
import io.pdstore.exec.expr.Predicate;
import io.pdstore.exec.order.RowOrder;
import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.SortKey;
import io.pdstore.exec.plan.Variable;
import io.pdstore.storage.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Breaks aggregate calls into lanes, and says how rows reach those. Most calls feed their lanes straight from the input.
 * For a DISTINCT call the rows take a detour: they are first grouped by the keys and the arguments together, and those
 * groups feed the lanes. So do coded values to take a quantile of, which come out with their counts.
 */
final class CallPlan {
    private enum Route {
        DIRECT,
        DISTINCT,
        COUNTED
    }

    /** What decides whether two calls share a feed. */
    private record Rows(Route route, @Nullable Expr filter, List<Expr> arguments, int strictArguments) {
        boolean isSame(Rows other) {
            return route == other.route
                    && strictArguments == other.strictArguments
                    && arguments.equals(other.arguments)
                    && Objects.equals(filter, other.filter);
        }
    }

    /** The rows that pass the filter are grouped by these keys, with these lanes, and the result goes to the feed. */
    record Detour(@Nullable Predicate filter, List<GroupKey> keys, Lanes lanes, Feed feed) {}

    /** Values of a larger dictionary repeat too seldom within a group for counting them to pay. */
    private static final int MAX_COUNTED_IDS = 1 << 18;

    /** The same goes for the values of any dictionary but a tiny one, if the rows are spread over more groups. */
    private static final int MAX_COUNTED_PAIRS = 1 << 24;

    private final Compiler compiler;
    private final List<GroupKey> keys;
    private final Lanes lanes = new Lanes();
    private final Lanes.Ref rowCount = lanes.addPresence();
    private final List<Rows> feedRows = new ArrayList<>();
    private final List<Feed> feeds = new ArrayList<>();
    private final List<Feed> directFeeds = new ArrayList<>();
    private final List<Detour> detours = new ArrayList<>();

    CallPlan(Compiler compiler, List<GroupKey> keys) {
        this.compiler = compiler;
        this.keys = keys;
    }

    Lanes lanes() {
        return lanes;
    }

    List<Shape> argumentShapes() {
        List<Shape> shapes = new ArrayList<>();
        for (Feed feed : feeds) {
            for (int i = 0; i < feed.argumentCount(); i++) shapes.add(feed.shape(i));
        }
        return shapes;
    }

    List<Detour> detours() {
        return detours;
    }

    /** What a batch of the input does to the lanes. */
    Update update(Batch rows) {
        return (states, groups, scratch) -> {
            for (Feed feed : directFeeds) feed.update(rows, states, groups);
            // Last, as a sum may have counted the rows on its way.
            Update.COUNT.apply(states, groups, scratch);
        };
    }

    /** Adds a call. The evaluator gives its result from a batch of keys and lane states. */
    Evaluator add(AggregateCall call) {
        Feed feed = feed(rowsOf(call));
        Type type = call.type();
        return switch (call.kind()) {
            case COUNT -> new Evaluator(Shape.flat(type).withNullable(false), feed::counts);
            case APPROX_COUNT_DISTINCT -> SketchLane.estimates(feed);
            case SUM -> Sums.of(feed, type, false);
            case AVG -> Sums.of(feed, type, true);
            case MIN, ANY_VALUE -> Extremes.of(feed, false);
            case MAX -> Extremes.of(feed, true);
            case ARG_MIN -> Extremes.bestRow(feed, false, 1);
            case ARG_MAX -> Extremes.bestRow(feed, true, 1);
            case VAR_SAMP -> variance(feed, true);
            case VAR_POP -> variance(feed, false);
            case QUANTILE_CONT -> Quantiles.of(feed, fraction(call), true, type);
            case QUANTILE_DISC -> Quantiles.of(feed, fraction(call), false, type);
            case ARRAY_AGG -> Lists.of(feed, RowOrder.of(call.order()), type);
        };
    }

    private static double fraction(AggregateCall call) {
        return (Double)
                requireNonNull(Constants.evaluate(call.arguments().get(1)).value());
    }

    private static Evaluator variance(Feed feed, boolean ofSample) {
        int first = feed.lane("variance", VarianceLane::new, rows -> new Vector[] {rows.flat(0)});
        return new Evaluator(Shape.flat(Type.DOUBLE), groups -> {
            Vector[] state = new Vector[VarianceLane.WIDTH];
            for (int i = 0; i < state.length; i++) state[i] = groups.column(first + i);
            return VarianceLane.finish(state, ofSample, groups.scratch());
        });
    }

    private Rows rowsOf(AggregateCall call) {
        Route route = call.distinct() ? Route.DISTINCT : Route.DIRECT;
        List<Expr> arguments = call.arguments();
        return switch (call.kind()) {
            case MIN, MAX, ANY_VALUE, ARG_MIN, ARG_MAX ->
                new Rows(Route.DIRECT, call.filter(), arguments, arguments.size());
            case QUANTILE_CONT, QUANTILE_DISC -> {
                Dictionary dictionary = arguments.getFirst() instanceof Variable variable
                        ? compiler.value(variable).shape().dictionary()
                        : null;
                boolean repeats = dictionary != null
                        && dictionary.size() <= MAX_COUNTED_IDS
                        && dictionary.size() * possibleGroups() <= MAX_COUNTED_PAIRS;

                yield new Rows(
                        repeats && !call.distinct() ? Route.COUNTED : route, call.filter(), arguments.subList(0, 1), 1);
            }
            case ARRAY_AGG -> {
                List<Expr> withOrder = new ArrayList<>(arguments);
                for (SortKey key : call.order()) withOrder.add(key.variable());
                yield new Rows(route, call.filter(), withOrder, 0);
            }
            default -> new Rows(route, call.filter(), arguments, arguments.size());
        };
    }

    private double possibleGroups() {
        double groups = 1;
        for (GroupKey key : keys) {
            Dictionary dictionary = key.shape().dictionary();
            Column origin = key.shape().origin();
            groups *=
                    origin != null ? origin.distinctCount() : dictionary != null ? dictionary.size() : MAX_COUNTED_IDS;
        }
        return groups;
    }

    private Feed feed(Rows rows) {
        for (int i = 0; i < feeds.size(); i++) {
            if (feedRows.get(i).isSame(rows)) return feeds.get(i);
        }
        Predicate filter = rows.filter == null ? null : compiler.predicate(rows.filter);
        Feed feed = rows.route == Route.DIRECT ? directFeed(rows, filter) : detourFeed(rows, filter);
        feedRows.add(rows);
        feeds.add(feed);
        return feed;
    }

    private Feed directFeed(Rows rows, @Nullable Predicate filter) {
        List<Evaluator> arguments = new ArrayList<>();
        boolean dropsRows = filter != null;
        for (Expr argument : rows.arguments) {
            arguments.add(compiler.value(argument));
            dropsRows |= arguments.size() <= rows.strictArguments
                    && arguments.getLast().shape().nullable();
        }
        Lanes.Ref count = dropsRows ? lanes.add(LongLane.Operation.SUM) : rowCount;
        directFeeds.add(new Feed(lanes, keys.size(), filter, arguments, rows.strictArguments, count, dropsRows));
        return directFeeds.getLast();
    }

    private Feed detourFeed(Rows rows, @Nullable Predicate filter) {
        List<GroupKey> allKeys = new ArrayList<>(keys);
        List<Evaluator> arguments = new ArrayList<>();
        for (Expr argument : rows.arguments) {
            int column = allKeys.size();
            allKeys.add(GroupKey.of(argument, compiler));
            arguments.add(new Evaluator(allKeys.getLast().shape(), batch -> batch.column(column)));
        }
        Lanes counts = new Lanes();
        if (rows.route == Route.COUNTED) {
            counts.addPresence();
            arguments.add(new Evaluator(Shape.flat(Type.BIGINT), batch -> batch.column(allKeys.size())));
        }
        Feed feed = new Feed(lanes, keys.size(), null, arguments, rows.strictArguments, lanes.addPresence(), true);
        detours.add(new Detour(filter, allKeys, counts, feed));
        return feed;
    }
}
