package io.pdstore.exec.aggregate;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.key.KeyLayout;
import io.pdstore.exec.schedule.Slot;
import org.jspecify.annotations.Nullable;

/**
 * One slot's share of a {@link Grouping}. It shrinks each batch as far as is cheap (runs of equal keys, then an array
 * by chunk id), and this class alone decides where the rest goes: into a hash table at first, into an array by global id
 * once that is worth clearing, or straight on to the partitions while a table would find few repeats.
 */
final class Partial {
    private static final int MAX_HASHED_GROUPS = 1 << 14;
    /** Partitioning narrow keys by range needs no hashing, so a table pays only while it is very small. */
    private static final int MAX_HASHED_NARROW_GROUPS = 1 << 10;

    private static final long MAX_VARIABLE_BYTES = 8 << 20;
    private static final int ALWAYS_DENSE = 1 << 12;
    private static final int DENSE_GROUPS_PER_ENTRY = 2;
    private static final int RUN_SAMPLE = 256;

    /** After a table has proved useless, so many times as many entries go past it before it is tried again. */
    private static final int PASSING_FACTOR = 64;

    /** A batch's groups. A key may occur more than once. */
    record Shrunk(Vector[] keys, Update.Merge states, int count) {}

    private final Grouping grouping;
    private final KeyLayout layout;
    private final GroupTable chunkTable;
    private GroupTable table;
    private long entries;
    private long entriesInTable;
    private long passUntil;

    Partial(Grouping grouping) {
        this.grouping = grouping;
        this.layout = grouping.layout();
        this.chunkTable = grouping.newTable();
        this.table = grouping.newTable();
        if (layout.isNarrow() && layout.domain() <= ALWAYS_DENSE) table.clearDense(0, layout.domain());
    }

    GroupTable table() {
        return table;
    }

    void add(Vector[] keys, int count, Update update, Slot slot) {
        Scratch scratch = slot.scratch();
        Selection firstRows = runs(keys, count, scratch);
        Vector[] heads = new Vector[keys.length];
        boolean hasChunkIds = false;
        for (int i = 0; i < keys.length; i++) {
            heads[i] = Vectors.select(keys[i], firstRows, scratch);
            hasChunkIds |= keys[i] instanceof IdVector ids && ids.chunkDictionary() != null;
        }
        int runs = firstRows.count();
        ChunkKeys local = !table.isDense()
                ? ChunkKeys.of(heads, runs, 2 * runs)
                : hasChunkIds ? ChunkKeys.of(heads, runs, runs / 4) : null;
        if (local == null) {
            insert(layout.encode(heads, runs, scratch), firstRows, update, slot);
            return;
        }
        merge(byChunkKeys(local, firstRows, update, scratch), slot);
    }

    /** Instead of adding a batch, gives its own groups; null if finding them is extra work and they may be too many. */
    @Nullable
    Shrunk shrink(Vector[] keys, int count, Update update, int maxGroups, Scratch scratch) {
        Selection firstRows = runs(keys, count, scratch);
        int runs = firstRows.count();
        Vector[] heads = new Vector[keys.length];
        for (int i = 0; i < keys.length; i++) heads[i] = Vectors.select(keys[i], firstRows, scratch);
        ChunkKeys local = ChunkKeys.of(heads, runs, table.isDense() ? maxGroups : Math.max(maxGroups, 2 * runs));
        if (local == null) return runs > maxGroups ? null : new Shrunk(heads, alone(firstRows, update, scratch), runs);
        return byChunkKeys(local, firstRows, update, scratch);
    }

    private Shrunk byChunkKeys(ChunkKeys local, Selection firstRows, Update update, Scratch scratch) {
        chunkTable.clearDense(0, local.domain());
        chunkTable.update(local.pack(firstRows.count(), scratch), firstRows, update, scratch);
        Selection found = chunkTable.groups(scratch);
        int[] groups = found.rows(scratch);
        return new Shrunk(
                local.unpack(groups, found.count(), scratch),
                chunkTable.states(groups, found.count(), scratch),
                found.count());
    }

    void merge(Shrunk groups, Slot slot) {
        if (groups.count > 0)
            insert(
                    layout.encode(groups.keys, groups.count, slot.scratch()),
                    Selection.all(groups.count),
                    groups.states,
                    slot);
    }

    /** The first row of each run of equal keys; every row if the runs are too short to pay. */
    private Selection runs(Vector[] keys, int count, Scratch scratch) {
        Selection starts = Selection.range(0, 1, count, scratch);
        for (Vector key : keys) {
            if (key instanceof IdVector ids && ids.stored().valueCount() == 1) continue;
            starts = starts.or(runStarts(key, scratch), scratch);
            if (starts.count() > count / 2) return Selection.all(count);
        }
        return starts;
    }

    private Selection runStarts(Vector key, Scratch scratch) {
        if (key instanceof BytesVector values) return changes(values, scratch);
        if (!(key instanceof IdVector ids)) return Selection.all(key.count());
        Selection stored = ids.stored().runStarts();
        return stored != null ? stored : changes(ids.elements(), key.count(), scratch);
    }

    /** Strings that are cut from sorted ones come in runs, and comparing neighbours costs less than hashing. */
    private static Selection changes(BytesVector values, Scratch scratch) {
        int[] rows = scratch.ints(values.count());
        int found = 0;
        for (int i = 0; i < values.count(); i++) {
            if (i == 0 || !values.repeatsAt(i)) rows[found++] = i;
            if (i == RUN_SAMPLE && found > RUN_SAMPLE / 2) return Selection.all(values.count());
        }
        return Selection.ofRows(rows, found, values.count());
    }

    private Selection changes(int[] elements, int count, Scratch scratch) {
        long[] changes = scratch.longs(Selection.words(count));
        if (count > 4 * RUN_SAMPLE) {
            Kernels.get().changes(elements, RUN_SAMPLE, changes);

            // A small array takes rows faster than short runs can be made of them.
            int most = table.isDense() && layout.domain() <= ALWAYS_DENSE ? RUN_SAMPLE / 16 : RUN_SAMPLE * 3 / 4;
            if (Selection.ofBits(changes, RUN_SAMPLE).count() > most) return Selection.all(count);
        }
        Kernels.get().changes(elements, count, changes);
        return Selection.ofBits(changes, count);
    }

    private void insert(Vector[] encoded, Selection firstRows, Update update, Slot slot) {
        Scratch scratch = slot.scratch();
        int count = firstRows.count();
        entries += count;
        if (!table.isDense() && grouping.fitsDense() && entries * DENSE_GROUPS_PER_ENTRY >= layout.domain()) {
            GroupTable dense = grouping.newTable();
            dense.clearDense(0, layout.domain());
            table.export((keys, states) -> dense.merge(keys, states, scratch), scratch);
            table = dense;
        }
        boolean isCrowded = layout.isNarrow() && count > MAX_HASHED_NARROW_GROUPS && update instanceof Update.Merge;
        if (!table.isDense() && (entries <= passUntil || isCrowded)) {
            grouping.pass(
                    encoded,
                    update instanceof Update.Merge states && firstRows.isAll()
                            ? states
                            : alone(firstRows, update, scratch),
                    slot);
            return;
        }
        table.add(encoded, firstRows, update, scratch);
        entriesInTable += count;
        if ((!table.isDense() && table.size() > (layout.isNarrow() ? MAX_HASHED_NARROW_GROUPS : MAX_HASHED_GROUPS))
                || table.variableBytes() > MAX_VARIABLE_BYTES) {
            if (entriesInTable < (layout.isNarrow() ? 8L : 2L) * table.size())
                passUntil = entries + PASSING_FACTOR * entriesInTable;
            flush(slot);
        }
    }

    /** The states that the runs would give if each were a group. */
    private Update.Merge alone(Selection firstRows, Update update, Scratch scratch) {
        if (!grouping.hasLanes()) return new Update.Merge(new Vector[0]);
        int[] groups = Vectors.sequence(0, firstRows.count(), scratch);
        chunkTable.clearDense(0, firstRows.count());
        chunkTable.update(groups, firstRows, update, scratch);
        return chunkTable.states(groups, firstRows.count(), scratch);
    }

    void flush(Slot slot) {
        table.export((keys, states) -> grouping.pass(keys, states, slot), slot.scratch());
        if (table.isDense()) table.clearDense(0, layout.domain());
        else table.clear();
        entriesInTable = 0;
    }
}
