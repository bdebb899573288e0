package io.pdstore.exec.order;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.value.Int128;
import io.pdstore.codec.value.Interval;
import io.pdstore.codec.value.OrderedBytes;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.ValueOrder;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.plan.SortKey;
import java.util.ArrayList;
import java.util.List;

/**
 * An order of rows by several keys. Each key value has a prefix, a long that never contradicts the order, and most of
 * the work is done on those. Key vectors that are ids must have no chunk dictionary: see {@link #resolve}.
 */
public record RowOrder(List<Key> keys) {
    /** A prefix holds this many bytes of a value, and then how many are left, up to one more. */
    static final int PREFIX_BYTES = 7;

    public record Key(Type type, boolean descending, boolean nullsFirst) {
        public static Key of(SortKey key) {
            return new Key(key.variable().type(), key.descending(), key.nullsFirst());
        }

        long nullPrefix() {
            return nullsFirst ? Long.MIN_VALUE : Long.MAX_VALUE;
        }

        public long[] prefixes(Vector vector, Scratch scratch) {
            int count = vector.count();
            long flip = descending ? -1 : 0;
            long[] prefixes = scratch.longs(count);
            if (vector instanceof IdVector coded) {
                int[] ids = coded.globalIds(scratch);
                Kernels.get().widen(ids, count, 0, descending ? -1 : 1, prefixes);
                if (Kernels.get().min(ids, 0, count) == Dictionary.NULL_ID) {
                    for (int i = 0; i < count; i++)
                        prefixes[i] = ids[i] == Dictionary.NULL_ID ? nullPrefix() : prefixes[i];
                }
                return prefixes;
            }
            if (vector instanceof LongVector longs) {
                long[] values = ValueOrder.keys(type, longs, scratch);
                for (int i = 0; i < count; i++) prefixes[i] = values[i] ^ flip;
            } else {
                BytesVector bytes = (BytesVector) vector;
                for (int i = 0; i < count; i++) {
                    if (!bytes.isNull(i))
                        prefixes[i] = (type.isInt128() ? clamped(bytes, i) : bytesFrom(0, bytes, i)) ^ flip;
                }
            }
            boolean[] nulls = ((FlatVector) vector).nulls();
            if (nulls != null) {
                for (int i = 0; i < count; i++) prefixes[i] = nulls[i] ? nullPrefix() : prefixes[i];
            }
            return prefixes;
        }

        private static long clamped(BytesVector values, int row) {
            long high = Int128.high(values.data(), values.starts()[row]);
            long low = Int128.low(values.data(), values.starts()[row]);
            return Int128.fitsLong(high, low) ? low : high < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
        }

        long bytesFrom(int depth, BytesVector values, int row) {
            int at = values.starts()[row] + depth;
            int left = (type.kind() == Type.Kind.INTERVAL ? Interval.LENGTH_BYTES : values.length(row)) - depth;
            byte[] data = values.data();
            if (left > PREFIX_BYTES) return (OrderedBytes.getLong(data, at) & ~0xFFL) | (PREFIX_BYTES + 1);
            long prefix = left;
            for (int i = 0; i < left; i++) prefix |= (data[at + i] & 0xFFL) << (Byte.SIZE * (PREFIX_BYTES - i));
            return prefix ^ Long.MIN_VALUE;
        }

        /** Whether the values with this prefix are all equal. */
        public boolean settles(long prefix, Vector vector) {
            if (vector instanceof IdVector) return true;
            if (prefix == Long.MIN_VALUE || prefix == Long.MAX_VALUE) return false;
            return vector instanceof LongVector || type.isInt128() || endsWithin(prefix);
        }

        boolean endsWithin(long prefix) {
            return ((descending ? ~prefix : prefix) & 0xFF) <= PREFIX_BYTES;
        }

        int compare(Vector left, int leftRow, Vector right, int rightRow) {
            int order;
            if (left instanceof IdVector ids) {
                int a = ids.elements()[leftRow];
                int b = ((IdVector) right).elements()[rightRow];
                if (a == Dictionary.NULL_ID || b == Dictionary.NULL_ID)
                    return nullOrder(a == Dictionary.NULL_ID, b == Dictionary.NULL_ID);
                order = Integer.compare(a, b);
            } else {
                FlatVector a = (FlatVector) left;
                FlatVector b = (FlatVector) right;
                if (a.isNull(leftRow) || b.isNull(rightRow)) return nullOrder(a.isNull(leftRow), b.isNull(rightRow));
                order = Integer.signum(ValueOrder.compare(type, a, leftRow, b, rightRow));
            }
            return descending ? -order : order;
        }

        private int nullOrder(boolean leftIsNull, boolean rightIsNull) {
            return nullsFirst ? Boolean.compare(rightIsNull, leftIsNull) : Boolean.compare(leftIsNull, rightIsNull);
        }
    }

    public static RowOrder of(List<SortKey> sortKeys) {
        List<Key> keys = new ArrayList<>();
        for (SortKey key : sortKeys) keys.add(Key.of(key));
        return new RowOrder(keys);
    }

    /** Some columns of a batch, in the form that the other methods take. */
    public static Vector[] resolve(Batch batch, int[] columns) {
        Vector[] keys = new Vector[columns.length];
        for (int i = 0; i < keys.length; i++) {
            Vector key = batch.column(columns[i]);
            keys[i] = key instanceof IdVector ids
                    ? new IdVector(ids.dictionary(), ids.globalIds(batch.scratch()), ids.count())
                    : key;
        }
        return keys;
    }

    public int compare(Vector[] left, int leftRow, Vector[] right, int rightRow) {
        for (int i = 0; i < keys.size(); i++) {
            int order = keys.get(i).compare(left[i], leftRow, right[i], rightRow);
            if (order != 0) return order;
        }
        return 0;
    }

    /** The row numbers, of which the first {@code limit} are in order. Rows that tie keep the order they had. */
    public int[] sort(Vector[] vectors, int count, int limit, Scratch scratch) {
        int[] rows = Vectors.sequence(0, count, scratch);
        if (keys.isEmpty() || count < 2) return rows;
        int mark = scratch.mark();
        new PrefixSort(keys, vectors, rows, count, limit, scratch).run();
        scratch.release(mark);
        return rows;
    }
}
