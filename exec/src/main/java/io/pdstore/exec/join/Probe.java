package io.pdstore.exec.join;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.vector.Elements;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Sink;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.expr.Predicate;
import io.pdstore.exec.plan.JoinKind;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.spool.Rows;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.jspecify.annotations.Nullable;

/** Joins batches of the left side with a table. Thread-safe. */
final class Probe implements Source.Step {
    private final JoinKind kind;
    private final JoinKeys keys;
    private final JoinTable table;
    private final @Nullable Predicate residual;
    private final Job job;
    private final boolean outputsPairs;

    /** A byte per right row, set once it has matched, for the kinds that need to know. */
    private final @Nullable MemorySegment matchedRight;

    Probe(JoinKind kind, JoinKeys keys, JoinTable table, @Nullable Predicate residual, Job job) {
        this.kind = kind;
        this.keys = keys;
        this.table = table;
        this.residual = residual;
        this.job = job;
        this.outputsPairs = kind.outputsLeft() && kind.outputsRight();
        this.matchedRight =
                tracksRight(kind) ? job.memory().allocateZeroed(table.rows().count() + 1L) : null;
    }

    static boolean tracksRight(JoinKind kind) {
        return kind == JoinKind.RIGHT || kind == JoinKind.FULL || !kind.outputsLeft();
    }

    private boolean keepsUnmatchedLeft() {
        return kind == JoinKind.LEFT || kind == JoinKind.FULL || kind == JoinKind.SINGLE;
    }

    @Override
    public boolean apply(Batch left, Sink output) {
        Scratch scratch = left.scratch();
        Vector[] columns = keys.ofLeft(left);
        IdVector first = table.firstRows(columns, left.count(), scratch);
        Selection matched =
                Vectors.notNull(first, scratch).and(keys.joinableLeft(columns, left.count(), scratch), scratch);
        boolean firstDecides = keys.isDirect() && residual == null && (!table.hasChains() || !kind.outputsRight());
        if (firstDecides) {
            IdVector matches = kind.outputsRight() ? (IdVector) Vectors.select(first, matched, scratch) : first;
            if (matchedRight != null) markRight(matches.globalIds(scratch), matches.count());
            if (keepsUnmatchedLeft()) return output.accept(left.beside(table.take(first, scratch)));
            if (outputsPairs)
                return matched.isEmpty() || output.accept(left.select(matched).beside(table.take(matches, scratch)));
        } else if (!matched.isEmpty()) {
            Pairs pairs = new Pairs(left, columns, first, matched);
            if (!pairs.emit(output)) return false;
            matched = matched.narrow(pairs.matchedLeft(), scratch);
        }
        if (kind == JoinKind.MARK || kind == JoinKind.MARK_IN)
            return output.accept(left.beside(marks(matched, columns, scratch)));
        if (kind != JoinKind.SEMI && kind != JoinKind.ANTI && !keepsUnmatchedLeft()) return true;
        Batch kept = left.select(kind == JoinKind.SEMI ? matched : matched.not(scratch));
        if (kept.count() == 0) return true;
        return output.accept(
                outputsPairs
                        ? kept.beside(table.rows()
                                .take(table.width(), Vectors.repeat(0, kept.count(), scratch), kept.count(), scratch))
                        : kept);
    }

    private Batch marks(Selection matched, Vector[] columns, Scratch scratch) {
        Selection unknown = Selection.none(matched.total());
        if (kind == JoinKind.MARK_IN && table.rows().count() > 0) {
            unknown = (table.hasNullKey() ? matched : Vectors.notNull(columns[0], scratch)).not(scratch);
        }
        return Batch.of(new Vector[] {Vectors.booleans(matched, unknown, scratch)}, matched.total(), scratch);
    }

    private void markRight(int[] rows, int count) {
        for (int i = 0; matchedRight != null && i < count; i++) {
            // Writing only once spares the other cores' caches.
            if (!isMarked(rows[i])) matchedRight.set(ValueLayout.JAVA_BYTE, rows[i], (byte) 1);
        }
    }

    private boolean isMarked(int row) {
        return requireNonNull(matchedRight).get(ValueLayout.JAVA_BYTE, row) != 0;
    }

    /** After all probing: the rows of a part of the right side that have matched, or those that have not. */
    Batch right(int part, boolean matched, Scratch scratch) {
        Batch rows = table.rows().part(part, table.width(), scratch);
        return rows.select(Vectors.where(rows.count(), scratch, i -> isMarked(Rows.firstRow(part) + i) == matched));
    }

    /** The general path: walks the chains of some left rows, and tests the pairs a batch at a time. */
    private final class Pairs {
        private final Scratch scratch;
        private final Batch left;
        private final Vector[] encoded;
        private final int[] cursors;
        private final int[] matches;
        private int current;

        Pairs(Batch all, Vector[] columns, IdVector first, Selection candidates) {
            this.scratch = all.scratch();
            this.left = all.select(candidates);
            Vector[] selected = new Vector[columns.length];
            for (int i = 0; i < columns.length && !keys.isDirect(); i++)
                selected[i] = Vectors.select(columns[i], candidates, scratch);
            this.encoded = keys.isDirect() ? new Vector[0] : keys.encode(selected, left.count(), scratch);
            int[] firstRows = ((IdVector) Vectors.select(first, candidates, scratch)).globalIds(scratch);
            this.cursors = Vectors.copy(firstRows, 0, left.count(), scratch);
            this.matches = Vectors.repeat(0, left.count(), scratch);
        }

        Selection matchedLeft() {
            return Vectors.between(matches, left.count(), 1, Integer.MAX_VALUE, scratch);
        }

        boolean emit(Sink output) {
            int[] leftRows = scratch.ints(Batch.ROWS);
            int[] rightRows = scratch.ints(Batch.ROWS);
            int count = fill(leftRows, rightRows);
            // What is loaded now outlives the scratch that each further round gives back.
            if (current < left.count() && (outputsPairs || residual != null)) left.columns();
            for (int mark = scratch.mark(); count > 0; count = fill(leftRows, rightRows)) {
                job.checkCancelled();
                if (!test(leftRows, rightRows, count, output)) return false;
                if (current == left.count()) break;
                scratch.release(mark);
            }
            return true;
        }

        private int fill(int[] leftRows, int[] rightRows) {
            boolean needsOneMatch = !kind.outputsRight();
            // Whoever has marked a row in a chain of equal keys goes on to mark the rest.
            boolean needsNoRepeats = !kind.outputsLeft() && residual == null && keys.isDirect();
            int count = 0;
            for (int end = left.count(); current < end; current++) {
                int row = cursors[current];
                if ((needsOneMatch && matches[current] > 0) || (needsNoRepeats && isMarked(row))) continue;
                for (; row != 0; row = table.next(row)) {
                    if (count == Batch.ROWS) {
                        cursors[current] = row;
                        return count;
                    }
                    leftRows[count] = current;
                    rightRows[count++] = row;
                }
            }
            return count;
        }

        private boolean test(int[] leftRows, int[] rightRows, int count, Sink output) {
            Batch pairs =
                    left.take(leftRows, count).beside(table.rows().take(table.width(), rightRows, count, scratch));
            Selection kept = table.equalKeys(encoded, leftRows, rightRows, count, scratch);
            if (residual != null && !kept.isEmpty()) kept = kept.narrow(residual.test(pairs.select(kept)), scratch);
            if (kept.isEmpty()) return true;
            if (kind != JoinKind.INNER) countMatches(Elements.select(leftRows, kept, scratch), kept.count());
            if (matchedRight != null) markRight(Elements.select(rightRows, kept, scratch), kept.count());
            return !outputsPairs || output.accept(pairs.select(kept));
        }

        private void countMatches(int[] rows, int count) {
            for (int i = 0; i < count; i++) {
                if (matches[rows[i]]++ > 0 && kind == JoinKind.SINGLE) throw Joiner.moreThanOneRow();
            }
        }
    }
}
