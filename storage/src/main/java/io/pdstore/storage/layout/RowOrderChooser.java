package io.pdstore.storage.layout;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.dictionary.DictionaryKind;
import io.pdstore.storage.stage.CodedColumn;
import io.pdstore.storage.work.IntSort;
import io.pdstore.storage.work.Ranks;
import io.pdstore.storage.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Finds the {@link RowOrder} in which some sample chunks are smallest. It adds the anchor that saves most for as long
 * as one saves anything, and then lets the anchors and all columns that they determine lead, those with the fewest
 * values first, so that these get the longest runs.
 */
final class RowOrderChooser {
    private static final int SAMPLED_CHUNKS = 3;
    private static final int MAX_COLUMNS = 48;
    private static final int MAX_ANCHORS = 6;
    private static final double MIN_SAVING = 0.02;

    /** A column with more distinct values per row than this has hardly a run in any order. */
    private static final double MAX_DISTINCT_SHARE = 0.8;

    /** A column still counts as determined if this share of its runs start inside a group. */
    private static final double MAX_STRAY_SHARE = 0.05;

    /** A column in the sample chunks, with its distinct values and the bits of a stored value in each. */
    private record Sample(int column, int[][] ranks, int[] widths, int distinct) {}

    private final int[] rowCounts;
    private final Map<Integer, Sample> samples = new LinkedHashMap<>();

    private RowOrderChooser(int[] rowCounts, List<Sample> columns) {
        this.rowCounts = rowCounts;
        columns.stream()
                .sorted(Comparator.comparingInt(Sample::distinct))
                .forEach(sample -> samples.put(sample.column, sample));
    }

    static RowOrder choose(List<CodedColumn> columns, int[] chunkRows, Workers workers) {
        int[] chunks = sampleChunks(chunkRows);
        int[] rowCounts = IntStream.of(chunks).map(chunk -> chunkRows[chunk]).toArray();
        double maxDistinct = IntStream.of(rowCounts).sum() * MAX_DISTINCT_SHARE;
        List<Sample> useful = new ArrayList<>();
        for (int first = 0; first < columns.size() && useful.size() < MAX_COLUMNS; first += MAX_COLUMNS) {
            int offset = first;
            workers
                    .map(
                            Math.min(MAX_COLUMNS, columns.size() - first),
                            (i, scratch) -> sample(offset + i, columns.get(offset + i), chunks, rowCounts, scratch))
                    .stream()
                    .filter(sample -> sample.distinct > chunks.length && sample.distinct <= maxDistinct)
                    .limit(MAX_COLUMNS - useful.size())
                    .forEach(useful::add);
        }
        return new RowOrderChooser(rowCounts, useful).search(workers);
    }

    /** The chunks that hold some evenly spaced rows. */
    private static int[] sampleChunks(int[] chunkRows) {
        long step = Math.ceilDiv(IntStream.of(chunkRows).sum(), SAMPLED_CHUNKS);
        IntStream.Builder chunks = IntStream.builder();
        long end = step / 2;
        for (int chunk = 0; chunk < chunkRows.length; end += chunkRows[chunk++]) {
            if ((end + chunkRows[chunk]) / step > end / step) chunks.add(chunk);
        }
        return chunks.build().toArray();
    }

    private static Sample sample(int index, CodedColumn column, int[] chunks, int[] rowCounts, Scratch scratch) {
        int[][] ranks = new int[chunks.length][];
        int[] widths = new int[chunks.length];
        int distinct = 0;
        for (int i = 0; i < chunks.length; i++) {
            Ranks ranked = Ranks.of(column.finestPlane().read(chunks[i], scratch), rowCounts[i], scratch);
            ranks[i] = Arrays.copyOf(ranked.ranks(), rowCounts[i] + Scratch.SLACK);
            widths[i] =
                    column.dictionary().kind() == DictionaryKind.PLAIN ? Long.SIZE : IntSort.width(ranked.size() - 1);
            distinct += ranked.size();
        }
        return new Sample(index, ranks, widths, distinct);
    }

    private RowOrder search(Workers workers) {
        List<Integer> anchors = List.of();
        long bits = workers.map(1, (_, scratch) -> bits(List.of(), scratch)).getFirst();
        while (anchors.size() < MAX_ANCHORS && anchors.size() < samples.size()) {
            List<List<Integer>> trials = extensions(anchors);
            List<Long> sizes = workers.map(trials.size(), (i, scratch) -> bits(trials.get(i), scratch));
            long least = Collections.min(sizes);
            if (least >= bits * (1 - MIN_SAVING)) break;
            anchors = trials.get(sizes.indexOf(least));
            bits = least;
        }
        if (anchors.isEmpty()) return RowOrder.AS_GIVEN;
        RowOrder grouping = new RowOrder(List.of(), anchors);
        return new RowOrder(
                workers.map(1, (_, scratch) -> determined(grouping, scratch)).getFirst(), anchors);
    }

    /** The anchors with each other column added, always from the fewest values to the most. */
    private List<List<Integer>> extensions(List<Integer> anchors) {
        return samples.keySet().stream()
                .filter(added -> !anchors.contains(added))
                .map(added -> samples.keySet().stream()
                        .filter(column -> column.equals(added) || anchors.contains(column))
                        .toList())
                .toList();
    }

    private long bits(List<Integer> anchors, Scratch scratch) {
        long bits = 0;
        for (int chunk = 0; chunk < rowCounts.length; chunk++) {
            int count = rowCounts[chunk];
            int[] rows = new RowOrder(List.of(), anchors).sort(columnsOf(chunk), count, scratch);
            for (Sample sample : samples.values()) {
                long width = sample.widths[chunk];
                bits += Math.min(count * width, count + runs(sample.ranks[chunk], rows, count) * width);
            }
        }
        return bits;
    }

    /** The columns that hardly change within a group, up to the last anchor, by which the groups are sorted already. */
    private List<Integer> determined(RowOrder grouping, Scratch scratch) {
        Map<Integer, Double> excess = new HashMap<>();
        for (int chunk = 0; chunk < rowCounts.length; chunk++) {
            int[] rows = grouping.sort(columnsOf(chunk), rowCounts[chunk], scratch);
            int[] starts = scratch.ints(rowCounts[chunk] + 1);
            int groups = grouping.findGroups(columnsOf(chunk), rows, rowCounts[chunk], starts, scratch);
            for (Sample sample : samples.values()) {
                int[] values = sample.ranks[chunk];
                int changes = runs(values, rows, rowCounts[chunk]) - 1;
                int strays = changes;
                for (int i = 1; i < groups; i++)
                    strays -= values[rows[starts[i]]] == values[rows[starts[i] - 1]] ? 0 : 1;
                excess.merge(sample.column, strays - changes * MAX_STRAY_SHARE, Double::sum);
            }
        }
        return samples.keySet().stream()
                .takeWhile(column -> !column.equals(grouping.anchors().getLast()))
                .filter(column -> excess.getOrDefault(column, 0.0) <= 0)
                .toList();
    }

    private IntFunction<int[]> columnsOf(int chunk) {
        return column -> requireNonNull(samples.get(column)).ranks[chunk];
    }

    private static int runs(int[] ranks, int[] rows, int count) {
        int runs = 1;
        for (int i = 1; i < count; i++) runs += -(ranks[rows[i]] ^ ranks[rows[i - 1]]) >>> 31;
        return runs;
    }
}
