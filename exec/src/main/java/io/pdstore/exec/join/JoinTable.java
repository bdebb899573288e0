package io.pdstore.exec.join;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.Elements;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LinearDictionary;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.IdBits;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.expr.Comparisons;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.spool.OffHeap;
import io.pdstore.exec.spool.Rows;
import io.pdstore.exec.spool.Slice;
import io.pdstore.exec.spool.Spool;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The right side of a join, off heap, with its rows chained by bucket. Read by all slots at once. */
final class JoinTable {
    /** Row numbers travel as ids of this dictionary, so that they can share a chunk's elements. 0 is no row. */
    private static final Dictionary ROW_NUMBERS = new LinearDictionary(Type.BIGINT, 1, 1, Integer.MAX_VALUE, 0);

    private static final int UNJOINABLE = -1;
    private static final int MAX_LINKING_PARTS = 8;

    private final JoinKeys keys;
    private final Rows rows;
    private final int width;
    private final MemorySegment heads;
    private final MemorySegment next;
    private final @Nullable IdBits[] keyIds;
    private final @Nullable Rows encodedKeys;
    private volatile boolean hasNullKey;
    private final AtomicInteger chainedRows = new AtomicInteger();
    private final boolean hasChains;

    /**
     * @param rows {@code width} columns, followed by the keys
     * @param keyIds sets to add each key's ids to, where they are wanted
     */
    JoinTable(JoinKeys keys, Rows rows, int width, @Nullable IdBits[] keyIds, Job job) {
        this.keys = keys;
        this.rows = rows;
        this.width = width;
        this.keyIds = keyIds;
        this.heads = job.memory().allocate((long) keys.bucketCount() * Integer.BYTES);
        this.next = job.memory().allocate((rows.count() + 1L) * Integer.BYTES);
        MemorySegment buckets = job.memory().allocate((rows.count() + 1L) * Integer.BYTES);
        Spool spool = new Spool(job);
        Slice[] encoded = new Slice[rows.parts()];
        job.forEach(rows.parts(), (part, slot) -> {
            Batch batch = rows.part(part, width + keyIds.length, slot.scratch());
            Vector[] vectors = findBuckets(batch, buckets, Rows.firstRow(part));
            if (!keys.isDirect()) encoded[part] = spool.write(vectors, batch.count(), slot);
        });
        this.encodedKeys = keys.isDirect() ? null : Rows.of(keys.encodedShapes(), Arrays.asList(encoded), job);
        spool.clear();
        int parts = rows.parts() > 1 || keys.bucketCount() > 1 << 20 ? Math.min(job.slots(), MAX_LINKING_PARTS) : 1;
        long share = Math.ceilDiv(keys.bucketCount(), parts);
        job.forEach(
                parts,
                (part, slot) -> link(
                        buckets,
                        (int) Math.min(keys.bucketCount(), part * share),
                        (int) Math.min(keys.bucketCount(), (part + 1) * share),
                        slot.scratch()));
        job.memory().free(buckets);
        this.hasChains = chainedRows.get() > 0;
    }

    private Vector[] findBuckets(Batch batch, MemorySegment buckets, int firstRow) {
        Scratch scratch = batch.scratch();
        int count = batch.count();
        JoinKeys.RightKeys right = keys.ofRight(batch);
        if (right.hasNull()) hasNullKey = true;
        Vector[] encoded = keys.encode(right.columns(), count, scratch);
        int[] found = Vectors.copy(keys.buckets(encoded, count, scratch), 0, count, scratch);
        Selection excluded = right.joinable().not(scratch);
        int[] excludedRows = excluded.rows(scratch);
        for (int i = 0; i < excluded.count(); i++) found[excludedRows[i]] = UNJOINABLE;
        OffHeap.write(found, count, buckets, firstRow);
        for (int key = 0; key < keyIds.length; key++) {
            IdBits set = keyIds[key];
            if (set == null) continue;
            set.addAll(
                    Elements.select(((IdVector) right.columns()[key]).elements(), right.joinable(), scratch),
                    right.joinable().count());
        }
        return encoded;
    }

    /** Each slot links the rows of its own range of buckets, so none needs an atomic instruction. */
    private void link(MemorySegment buckets, int from, int to, Scratch scratch) {
        heads.asSlice((long) from * Integer.BYTES, (long) (to - from) * Integer.BYTES)
                .fill((byte) 0);
        int chained = 0;
        // Backwards, so that each chain is in the order of the rows.
        for (int part = rows.parts() - 1, mark = scratch.mark(); part >= 0; part--, scratch.release(mark)) {
            int first = Rows.firstRow(part);
            int count = Math.min(Batch.ROWS, rows.count() + 1 - first);
            int[] bucketOfRow = scratch.ints(count);
            OffHeap.read(buckets, first, bucketOfRow, 0, count);
            Selection own = Vectors.between(bucketOfRow, count, from, to - 1, scratch);
            int[] ownRows = own.rows(scratch);
            for (int i = own.count() - 1; i >= 0; i--) {
                int bucket = bucketOfRow[ownRows[i]];
                int head = OffHeap.getInt(heads, bucket);
                OffHeap.setInt(next, (long) first + ownRows[i], head);
                OffHeap.setInt(heads, bucket, first + ownRows[i]);
                chained += -head >>> 31;
            }
        }
        chainedRows.addAndGet(chained);
    }

    Rows rows() {
        return rows;
    }

    int width() {
        return width;
    }

    boolean hasNullKey() {
        return hasNullKey;
    }

    boolean hasChains() {
        return hasChains;
    }

    /** The mean length of a chain. */
    int fanOut() {
        return rows.count() / Math.max(1, rows.count() - chainedRows.get());
    }

    int next(int row) {
        return hasChains ? OffHeap.getInt(next, row) : 0;
    }

    /** The first row in the bucket of each key. One coded key is looked up per chunk id, not per row. */
    IdVector firstRows(Vector[] columns, int count, Scratch scratch) {
        IdVector buckets = keys.isDirect() && columns.length == 1
                ? (IdVector) columns[0]
                : new IdVector(ROW_NUMBERS, keys.buckets(keys.encode(columns, count, scratch), count, scratch), count);
        return buckets.map(ROW_NUMBERS, (ids, n) -> OffHeap.gatherInts(heads, ids, n, scratch), scratch);
    }

    /** Of pairs of rows that share a bucket, those whose keys are equal. */
    Selection equalKeys(Vector[] leftEncoded, int[] leftRows, int[] rightRows, int pairs, Scratch scratch) {
        Selection equal = Selection.all(pairs);
        for (int i = 0; encodedKeys != null && i < leftEncoded.length; i++) {
            FlatVector left = Vectors.idsAsLongs(leftEncoded[i].take(leftRows, pairs, scratch), scratch);
            FlatVector right = Vectors.idsAsLongs(encodedKeys.column(i, rightRows, pairs, scratch), scratch);
            Type type = left instanceof BytesVector ? Type.VARCHAR : Type.BIGINT;
            equal = equal.and(Comparisons.compare(type, Comparison.EQUAL, left, right, scratch), scratch);
        }
        return equal;
    }

    /** The given rows.  */
    Batch take(IdVector numbers, Scratch scratch) {
        return new Batch(width, numbers.count(), scratch) {
            @Override
            protected Vector load(int column) {
                return rows.column(column, numbers, scratch);
            }

            @Override
            protected Batch narrow(Selection kept) {
                return JoinTable.this.take((IdVector) Vectors.select(numbers, kept, scratch), scratch);
            }
        };
    }
}
