package io.pdstore.exec.join;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.kernel.VerticalPacking;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.IdBits;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.expr.Compiler;
import io.pdstore.exec.expr.Evaluator;
import io.pdstore.exec.expr.Predicate;
import io.pdstore.exec.plan.JoinKind;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.spool.Exchange;
import io.pdstore.exec.spool.Rows;
import io.pdstore.exec.spool.Slice;
import io.pdstore.exec.spool.Spool;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a {@link Plan.Join} whose sides are open. */
public final class Joiner {
    private static final int PARTITION_BITS = 8;

    /** A table larger than this, or than its share of the budget, is too large to be read at random. */
    private static final long MAX_SHARED_BYTES = 1 << 29;

    private static final int BUDGET_SHARE = 4;
    private static final int WIDE_FAN_OUT = 64;
    private static final int PAIRS_PER_PART = 1 << 19;

    private final Plan.Join join;
    private final JoinKind kind;
    private final Job job;

    private Joiner(Plan.Join join, Job job) {
        this.join = join;
        this.kind = join.kind();
        this.job = job;
    }

    public static Source join(Plan.Join join, Source left, Source right, Job job) {
        return new Joiner(join, job).run(left, right);
    }

    public static PdStoreException moreThanOneRow() {
        return new PdStoreException(
                "A subquery that is used as a value gave more than one row; aggregate it or add LIMIT 1");
    }

    private Source run(Source left, Source right) {
        Layout rightLayout = kind.outputsRight() || join.residual() != null ? right.layout() : Layout.EMPTY;
        List<Evaluator> stored = new ArrayList<>();
        for (int i = 0; i < rightLayout.size(); i++) stored.add(Evaluator.column(rightLayout, i));
        Compiler rightCompiler = new Compiler(right.layout(), job.memory());
        for (Plan.JoinKey key : join.keys()) stored.add(rightCompiler.key(key.right()));
        List<Shape> shapes = Evaluator.shapes(stored);
        Spool spool = new Spool(job);
        List<Slice> slices = spool.writeAll(Evaluator.project(stored, List.of(), right));

        long rightRows = Slice.count(slices);
        JoinKeys keys = new JoinKeys(
                join.keys(),
                new Compiler(left.layout(), job.memory()),
                shapes.subList(rightLayout.size(), shapes.size()),
                rightRows,
                job);
        long bytes = 0;
        for (Slice slice : slices) bytes += slice.bytes();
        boolean partitions = !join.keys().isEmpty()
                && bytes > Math.min(MAX_SHARED_BYTES, job.memory().limitBytes() / BUDGET_SHARE);
        Exchange exchange = new Exchange(job, 1 << PARTITION_BITS);
        if (partitions)
            slices = byBucket(
                    Slice.source(Layout.EMPTY, slices),
                    batch -> keys.ofRight(batch).columns(),
                    keys,
                    exchange);
        Rows rows = Rows.of(shapes, slices, job);
        spool.clear();
        exchange.clear();

        @Nullable IdBits[] keyIds = setsToRestrictBy(keys, rightRows);
        JoinTable table = new JoinTable(keys, rows, rightLayout.size(), keyIds, job);
        Source probing = restricted(left, keyIds);
        if (rightRows == 0 && dropsUnmatchedLeft()) probing = Slice.source(left.layout(), List.of());
        if (partitions) probing = Slice.source(left.layout(), byBucket(probing, keys::ofLeft, keys, exchange));
        boolean walksChains = kind.outputsLeft() && (kind.outputsRight() || join.residual() != null);
        if (walksChains && table.fanOut() >= WIDE_FAN_OUT)
            probing = inSmallParts(probing, Math.max(1, PAIRS_PER_PART / table.fanOut()));
        Predicate residual = join.residual() == null
                ? null
                : new Compiler(left.layout().concat(rightLayout), job.memory()).predicate(join.residual());
        return output(probing, rightLayout, new Probe(kind, keys, table, residual, job), rows);
    }

    /** Orders a side's rows by their buckets' leading bits, so that each stretch of them needs one stretch of the table. */
    private List<Slice> byBucket(Source side, Function<Batch, Vector[]> keysOf, JoinKeys keys, Exchange exchange) {
        int shift = Math.max(0, VerticalPacking.width(keys.bucketCount() - 1) - PARTITION_BITS);
        side.drain(job, (batch, slot) -> {
            Scratch scratch = slot.scratch();
            int[] buckets =
                    keys.buckets(keys.encode(keysOf.apply(batch), batch.count(), scratch), batch.count(), scratch);
            exchange.add(
                    batch.columns(),
                    Vectors.bitField(buckets, batch.count(), shift, PARTITION_BITS, scratch),
                    batch.count(),
                    slot);
        });
        List<Slice> slices = new ArrayList<>();
        for (Exchange.Range range : exchange.finish(Batch.ROWS)) slices.addAll(exchange.slices(range));
        return slices;
    }

    /** A part is the unit of parallel work and of streaming, so it must not swell into billions of pairs. */
    private Source inSmallParts(Source left, int rowsPerPart) {
        List<Source> pieces = new ArrayList<>();
        for (Slice slice : new Spool(job).writeAll(left)) {
            pieces.add(Source.of(left.layout(), Math.ceilDiv(slice.count(), rowsPerPart), (part, slot, sink) -> {
                int from = part * rowsPerPart;
                sink.accept(slice.slice(from, Math.min(slice.count(), from + rowsPerPart))
                        .read(slot.scratch()));
            }));
        }
        return Source.concat(left.layout(), pieces);
    }

    private boolean dropsUnmatchedLeft() {
        return kind == JoinKind.INNER || kind == JoinKind.SEMI || kind == JoinKind.RIGHT || !kind.outputsLeft();
    }

    private @Nullable IdBits[] setsToRestrictBy(JoinKeys keys, long rightRows) {
        @Nullable IdBits[] sets = new IdBits[join.keys().size()];
        for (int i = 0; i < sets.length && dropsUnmatchedLeft(); i++) {
            Dictionary dictionary = keys.dictionary(i);
            boolean mayBeSelective = dictionary != null
                    && dictionary.size() <= IdBits.MAX_IDS
                    && rightRows < Math.max(Batch.ROWS, dictionary.size() / 2);
            if (dictionary != null && mayBeSelective && join.keys().get(i).left() instanceof Variable)
                sets[i] = new IdBits(dictionary.size());
        }
        return sets;
    }

    private Source restricted(Source left, @Nullable IdBits[] keyIds) {
        for (int i = 0; i < keyIds.length; i++) {
            IdBits ids = keyIds[i];
            if (ids != null)
                left = left.restrict(
                        left.layout().indexOf((Variable) join.keys().get(i).left()), ids);
        }
        return left;
    }

    private Source output(Source left, Layout right, Probe probe, Rows rows) {
        boolean padsLeft = kind == JoinKind.RIGHT || kind == JoinKind.FULL;
        boolean padsRight = kind == JoinKind.LEFT || kind == JoinKind.FULL || kind == JoinKind.SINGLE;
        Layout layout =
                !kind.outputsLeft() ? Layout.EMPTY : padsLeft ? left.layout().nullable() : left.layout();
        if (kind.outputsRight()) layout = layout.concat(padsRight ? right.nullable() : right);
        if (join.mark() != null)
            layout = layout.concat(new Layout(List.of(join.mark()), List.of(Shape.flat(Type.BOOLEAN))));
        Source probed = left.then(layout, column -> column < left.layout().size() ? column : -1, probe);
        if (!Probe.tracksRight(kind)) return probed;

        Source pairs = Slice.source(layout, new Spool(job).writeAll(probed));
        Source rest = Source.of(layout, rows.parts(), (part, slot, sink) -> {
            Scratch scratch = slot.scratch();
            Batch kept = probe.right(part, kind == JoinKind.RIGHT_SEMI, scratch);
            int count = kept.count();
            if (count == 0) return;
            sink.accept(
                    padsLeft
                            ? Batch.lazy(
                                            left.layout().size(),
                                            count,
                                            scratch,
                                            column ->
                                                    Vectors.nulls(left.layout().shape(column), count, scratch))
                                    .beside(kept)
                            : kept);
        });
        return Source.concat(layout, List.of(pairs, rest));
    }
}
