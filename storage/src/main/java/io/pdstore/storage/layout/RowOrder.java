package io.pdstore.storage.layout;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.work.IntSort;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The order of rows within a chunk. Rows that agree on the anchor columns stay together, in the order in which they
 * came; these groups are sorted by the values that their first rows have in the leading columns.
 */
record RowOrder(List<Integer> leading, List<Integer> anchors) {
    static final RowOrder AS_GIVEN = new RowOrder(List.of(), List.of());

    /** The chunk's rows in this order, given its ints by column. */
    int[] sort(IntFunction<int[]> columns, int count, Scratch scratch) {
        int[] rows = IntSort.identity(count, scratch);
        for (int anchor : anchors.reversed()) IntSort.sort(rows, columns.apply(anchor), count, scratch);
        if (leading.isEmpty()) return rows;
        int[] starts = scratch.ints(count + 1);
        int groupCount = findGroups(columns, rows, count, starts, scratch);
        int[] groups = IntSort.identity(groupCount, scratch);
        int[] keys = scratch.ints(groupCount);
        for (int column : leading.reversed()) {
            int[] values = columns.apply(column);
            for (int group = 0; group < groupCount; group++) keys[group] = values[rows[starts[group]]];
            IntSort.sort(groups, keys, groupCount, scratch);
        }
        int[] sorted = scratch.ints(count);
        for (int i = 0, at = 0; i < groupCount; i++) {
            for (int from = starts[groups[i]]; from < starts[groups[i] + 1]; from++) sorted[at++] = rows[from];
        }
        return sorted;
    }

    /** Lists where each group starts among the sorted rows, and then the end; returns the number of groups. */
    int findGroups(IntFunction<int[]> columns, int[] rows, int count, int[] starts, Scratch scratch) {
        int[] differences = scratch.ints(count);
        Arrays.fill(differences, 0, count, 0);
        for (int anchor : anchors) {
            int[] values = columns.apply(anchor);
            for (int i = 1; i < count; i++) differences[i] |= values[rows[i]] ^ values[rows[i - 1]];
        }
        starts[0] = 0;
        int groups = 1;
        for (int i = 1; i < count; i++) {
            starts[groups] = i;
            groups += differences[i] == 0 ? 0 : 1;
        }
        starts[groups] = count;
        return groups;
    }
}
