package io.pdstore.storage.layout;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.dictionary.DictionaryKind;
import io.pdstore.storage.stage.CodedColumn;
import io.pdstore.storage.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Picks partition keys as one would for drilling down: a coarse category whose values can each have chunks of their
 * own, a finer one, and then time. A category is the better the more evenly it divides a sample of the rows.
 */
final class KeyChooser {
    private static final int SAMPLED_BLOCKS = 64;
    private static final int SAMPLED_ROWS = 16_384;
    private static final int MAX_CANDIDATES = 256;

    /** A coarse category has a value for each chunk at most, and a fine one this many. */
    private static final int FINE_VALUES_PER_CHUNK = 32;

    /** Any category may have this many values, however small the table. */
    private static final int FEW_VALUES = 64;

    /** A key must halve the rows or nearly so, to be worth the order that it takes from the keys after it. */
    private static final double MIN_BITS = 0.8;

    private record Candidate(CodedColumn column, int[] sample) {}

    private KeyChooser() {}

    static List<String> choose(List<CodedColumn> columns, Blocks blocks, int maxChunkRows, Workers workers) {
        long chunks = Math.ceilDiv(blocks.rowCount(), maxChunkRows);
        long coarse = Math.max(FEW_VALUES, chunks);
        long fine = Math.max(FEW_VALUES, chunks * FINE_VALUES_PER_CHUNK);
        List<CodedColumn> categories = columns.stream()
                .filter(column -> weight(column) > 0 && column.dictionary().distinctCount() <= fine)
                .limit(MAX_CANDIDATES)
                .toList();
        List<Candidate> candidates = workers.map(
                categories.size(),
                (i, scratch) -> new Candidate(categories.get(i), sample(categories.get(i), blocks, scratch)));
        List<String> keys = new ArrayList<>();
        Candidate first = best(candidates, coarse, null);
        Candidate second = best(candidates, fine, first);
        if (first != null) keys.add(first.column.field().name());
        if (second != null) keys.add(second.column.field().name());
        Stream.of(Type.TIMESTAMP, Type.DATE)
                .flatMap(time ->
                        columns.stream().filter(column -> column.field().type().equals(time)))
                .filter(column -> column.dictionary().distinctCount() > 1)
                .findFirst()
                .ifPresent(time -> keys.add(time.field().name()));
        return List.copyOf(keys);
    }

    /** Whole numbers count for less, as they are more often measures than categories. */
    private static double weight(CodedColumn column) {
        if (column.dictionary().kind() == DictionaryKind.PLAIN) return 0;
        return switch (column.field().type().kind()) {
            case VARCHAR, BOOLEAN -> 1;
            case BIGINT -> 0.3;
            default -> 0;
        };
    }

    private static int[] sample(CodedColumn column, Blocks blocks, Scratch scratch) {
        int blockStep = Math.ceilDiv(blocks.rows().length, SAMPLED_BLOCKS);
        int rowStep = Math.max(1, blocks.rowCount() / blockStep / SAMPLED_ROWS);
        IntStream.Builder sample = IntStream.builder();
        for (int i = 0; i < blocks.rows().length; i += blockStep) {
            int mark = scratch.mark();
            int[] ids = column.finestPlane().read(blocks.numbers()[i], scratch);
            // The shift keeps the sample from falling in step with a cycle in the rows.
            for (int row = 0; row + rowStep <= blocks.rows()[i]; row += rowStep)
                sample.add(ids[row + (row / rowStep * 7 + i) % rowStep]);
            scratch.release(mark);
        }
        return sample.build().toArray();
    }

    private static @Nullable Candidate best(List<Candidate> candidates, long maxValues, @Nullable Candidate earlier) {
        double known = earlier == null ? 0 : entropy(earlier.sample, earlier.sample);
        Candidate best = null;
        double bestScore = MIN_BITS;
        for (Candidate candidate : candidates) {
            if (candidate.column.dictionary().distinctCount() > maxValues) continue;
            double added = entropy(earlier == null ? candidate.sample : earlier.sample, candidate.sample) - known;
            double score = added * weight(candidate.column);
            if (score > bestScore) {
                best = candidate;
                bestScore = score;
            }
        }
        return best;
    }

    /** The bits that it takes to tell a row's pair of values. */
    private static double entropy(int[] a, int[] b) {
        long[] pairs = new long[a.length];
        for (int i = 0; i < a.length; i++) pairs[i] = (long) a[i] << Integer.SIZE | b[i];
        Arrays.sort(pairs);
        double entropy = 0;
        for (int from = 0, to = 0; from < pairs.length; from = to) {
            while (to < pairs.length && pairs[to] == pairs[from]) to++;
            double share = (double) (to - from) / pairs.length;
            entropy -= share * Math.log(share);
        }
        return entropy / Math.log(2);
    }
}
