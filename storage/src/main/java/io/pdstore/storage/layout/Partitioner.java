package io.pdstore.storage.layout;

import io.pdstore.storage.stage.Plane;
import io.pdstore.storage.work.IntSort;
import io.pdstore.storage.work.Memory;
import io.pdstore.storage.work.WorkMemory;
import io.pdstore.storage.work.Workers;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Composite range partitioning: rows that are too many for a chunk are split in two, between the values nearest their
 * middle, on the first key that still has two values among them; with no such key, by position. One histogram serves
 * all the splits on one key, so a row moves about once per key.
 */
final class Partitioner {
    private static final int MAX_BUCKET_BITS = 16;

    private final long[] keys;
    private final int maxRows;
    private final long rows;
    private final long spare;
    private final Workers workers;

    private Partitioner(long[] keys, int maxRows, long rows, long spare, Workers workers) {
        this.keys = keys;
        this.maxRows = maxRows;
        this.rows = rows;
        this.spare = spare;
        this.workers = workers;
    }

    /** Returns the size of each chunk, and puts in {@code places} where each row goes when they lie end to end. */
    static int[] partition(
            List<Plane> keys, Blocks blocks, int maxRows, MemorySegment places, WorkMemory memory, Workers workers) {
        int rowCount = blocks.rowCount();
        List<MemorySegment> values = workers.map(keys.size(), (key, scratch) -> {
            MemorySegment flat = memory.allocateInts(rowCount);
            blocks.scan(
                    keys.get(key), scratch, (row, block, count) -> Memory.putInts(flat.address(), row, block, count));
            return flat;
        });
        MemorySegment rowMemory = memory.allocateInts(rowCount);
        long rows = rowMemory.address();
        for (int row = 0; row < rowCount; row++) Memory.putInt(rows, row, row);
        long[] addresses = values.stream().mapToLong(MemorySegment::address).toArray();
        long target = places.address();
        int[] chunkRows = new Partitioner(addresses, maxRows, rows, target, workers).split(0, rowCount, 0);
        int[] ends = chunkRows.clone();
        Arrays.parallelPrefix(ends, Integer::sum);
        workers.forEach(ends.length, (chunk, _) -> {
            for (int at = ends[chunk] - chunkRows[chunk]; at < ends[chunk]; at++)
                Memory.putInt(target, Memory.getInt(rows, at), at);
        });
        values.forEach(memory::free);
        memory.free(rowMemory);
        return chunkRows;
    }

    private int[] split(int from, int to, int key) {
        int size = to - from;
        if (size <= maxRows || key == keys.length) {
            int chunks = Math.ceilDiv(size, maxRows);
            return IntStream.range(0, chunks)
                    .map(chunk -> (size + chunk) / chunks)
                    .toArray();
        }
        Buckets buckets = bucketsOf(from, to, keys[key]);
        if (buckets.count == 1) return split(from, to, key + 1);
        int[] starts = histogram(from, to, buckets);
        List<Integer> cuts = new ArrayList<>(List.of(0));
        bisect(starts, 0, buckets.count, cuts);
        distribute(from, to, buckets, starts, cuts);
        int nextKey = buckets.shift == 0 ? key + 1 : key;
        return workers
                .map(cuts.size() - 1, (i, _) -> split(starts[cuts.get(i)], starts[cuts.get(i + 1)], nextKey))
                .stream()
                .flatMapToInt(IntStream::of)
                .toArray();
    }

    /** Equal ranges of a key's values: single values where there are few enough. */
    private record Buckets(long key, int min, int shift, int count) {
        int of(int row) {
            return (Memory.getInt(key, row) - min) >>> shift;
        }
    }

    private Buckets bucketsOf(int from, int to, long key) {
        int min = Integer.MAX_VALUE;
        int max = Integer.MIN_VALUE;
        for (int at = from; at < to; at++) {
            int value = Memory.getInt(key, Memory.getInt(rows, at));
            min = Math.min(min, value);
            max = Math.max(max, value);
        }
        int shift = Math.max(0, IntSort.width(max - min) - Math.min(MAX_BUCKET_BITS, IntSort.width(to - from) + 2));
        return new Buckets(key, min, shift, ((max - min) >>> shift) + 1);
    }

    /** Where each bucket would start, and at last {@code to}. */
    private int[] histogram(int from, int to, Buckets buckets) {
        int[] starts = new int[buckets.count + 1];
        for (int at = from; at < to; at++) starts[buckets.of(Memory.getInt(rows, at)) + 1]++;
        starts[0] = from;
        for (int bucket = 0; bucket < buckets.count; bucket++) starts[bucket + 1] += starts[bucket];
        return starts;
    }

    /** Adds the end of each group of buckets that either fits a chunk or has all its rows in one bucket. */
    private void bisect(int[] starts, int low, int high, List<Integer> cuts) {
        int cut = high;
        if (starts[high] - starts[low] > maxRows) {
            int middle = (starts[low] + starts[high]) >>> 1;
            int nearest = starts[high] - middle;
            for (int bucket = low + 1; bucket < high; bucket++) {
                int distance = Math.abs(starts[bucket] - middle);
                if (distance < nearest && starts[bucket] > starts[low]) {
                    cut = bucket;
                    nearest = distance;
                }
            }
        }
        if (cut == high) {
            cuts.add(high);
        } else {
            bisect(starts, low, cut, cuts);
            bisect(starts, cut, high, cuts);
        }
    }

    /** Moves the rows into their groups, keeping their order within each. */
    private void distribute(int from, int to, Buckets buckets, int[] starts, List<Integer> cuts) {
        int[] groupOf = new int[buckets.count];
        int[] next = new int[cuts.size() - 1];
        for (int group = 0; group < next.length; group++) {
            Arrays.fill(groupOf, cuts.get(group), cuts.get(group + 1), group);
            next[group] = starts[cuts.get(group)];
        }
        for (int at = from; at < to; at++) {
            int row = Memory.getInt(rows, at);
            Memory.putInt(spare, next[groupOf[buckets.of(row)]]++, row);
        }
        Memory.copy(
                spare + (long) from * Integer.BYTES,
                rows + (long) from * Integer.BYTES,
                (long) (to - from) * Integer.BYTES);
    }
}
