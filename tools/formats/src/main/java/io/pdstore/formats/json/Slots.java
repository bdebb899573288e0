package io.pdstore.formats.json;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.formats.batch.Layer;
import io.pdstore.formats.batch.Syntax;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What one batch has at one node of the shape. A slot is a row or, inside lists, an element of the innermost one;
 * slots are filled in rising order, and those passed over are NULL.
 */
final class Slots {
    final JsonShape.Node node;

    /** The children by key, and the guesses for the first and the next key: objects mostly repeat their order. */
    final Map<String, Slots> children = new HashMap<>();

    @Nullable
    Slots firstChild;

    @Nullable
    Slots nextSibling;

    @Nullable
    Slots element;

    /** The slot that was last given anything, even an object or null. */
    int lastSlot;

    private final Scratch scratch;
    /** Is told how many NULLs are about to be added. */
    private final IntConsumer padding;

    private @Nullable VectorBuilder values;
    private boolean hasStrings;
    private boolean hasLiterals;
    private int[] offsets = {0};
    private boolean[] nullLists = {};
    private int lists;

    Slots(JsonShape.Node node, Scratch scratch, IntConsumer padding) {
        this.node = node;

        this.scratch = scratch;
        this.padding = padding;
        clear();
    }

    void clear() {
        lastSlot = -1;
        values = null;
        hasStrings = false;
        hasLiterals = false;
        lists = 0;
    }

    /** The builder whose next value goes to the slot. */
    VectorBuilder valueAt(int slot, boolean isString, boolean isLiteral) {
        hasStrings |= isString;
        hasLiterals |= isLiteral;
        int filled = values == null ? 0 : values.count();
        if (filled < slot) padding.accept(slot - filled);
        if (values == null) values = new VectorBuilder(Type.VARCHAR, slot + 1, scratch);
        while (values.count() < slot) values.addNull();
        return values;
    }

    FlatVector values(int slots) {
        return valueAt(slots, false, false).build();
    }

    Syntax syntax() {
        return hasStrings && hasLiterals ? Syntax.MIXED : hasStrings ? Syntax.STRING : Syntax.LITERAL;
    }

    /** The slot of the next element of this node's lists. */
    int elements() {
        return offsets[lists];
    }

    /** Gives the slot a list of the elements from {@link #elements} up to {@code end}. */
    void addList(int slot, int end) {
        padLists(slot);
        nullLists[lists++] = false;
        offsets[lists] = end;
    }

    Layer layer(int slots) {
        padLists(slots);
        return new Layer(offsets, nullLists, slots);
    }

    private void padLists(int slots) {
        if (lists < slots) padding.accept(slots - lists);
        if (nullLists.length <= slots) {
            nullLists = Arrays.copyOf(nullLists, 2 * slots + 1);
            offsets = Arrays.copyOf(offsets, 2 * slots + 2);
        }
        for (; lists < slots; lists++) {
            nullLists[lists] = true;
            offsets[lists + 1] = offsets[lists];
        }
    }
}
