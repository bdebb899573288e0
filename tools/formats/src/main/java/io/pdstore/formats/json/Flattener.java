package io.pdstore.formats.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.formats.batch.Batch;
import io.pdstore.formats.batch.InputColumn;
import io.pdstore.formats.batch.Layer;
import io.pdstore.formats.batch.Limits;
import io.pdstore.formats.input.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Spreads objects over the slots of one batch after another. Values are copied as written, and never decoded twice. */
final class Flattener {
    /** Bounds a batch of rows with long lists of objects, where every key has a slot in every element. */
    private static final int MAX_CELLS = 1 << 20;

    /** A column that a batch does not have costs far less than one that it has. */
    private static final int ABSENT_COLUMNS_PER_COLUMN = 8;

    private final JsonShape shape;
    private final byte[] data;
    private final Scratch scratch;
    private final Map<JsonShape.Node, Slots> all = new HashMap<>();
    private final List<Slots> touched = new ArrayList<>();
    private final Slots root;
    private int width;
    private int rows;
    private long elements;
    private long padding;

    /** Parsers must have been made over {@code data} from its start, so that their offsets are positions in it. */
    Flattener(JsonShape shape, byte[] data, Scratch scratch) {
        this.shape = shape;
        this.data = data;
        this.scratch = scratch;
        this.root = slots(shape.root());
        this.width = shape.leaves().size();
    }

    int rows() {
        return rows;
    }

    boolean isFull() {
        int columns = Math.max(touched.size(), width / ABSENT_COLUMNS_PER_COLUMN);
        return rows >= Batch.maxRows(columns) || elements * width > MAX_CELLS;
    }

    /** Adds the object that the parser has just opened. */
    void addRow(JsonParser parser) {
        addObject(parser, root, rows++);
    }

    private void addObject(JsonParser parser, Slots object, int slot) {
        Slots previous = null;
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            Slots child = previous == null ? object.firstChild : previous.nextSibling;
            if (child == null || !child.node.key.equals(key)) {
                child = child(object, key);
                if (previous == null) object.firstChild = child;
                else previous.nextSibling = child;
            }
            previous = child;
            // A repeated key gets a column of its own, as a repeated header does.
            for (int repeat = 1; child.lastSlot == slot; repeat++) child = child(object, key + "_" + repeat);
            if (child.lastSlot < 0) touched.add(child);
            child.lastSlot = slot;
            addValue(parser, parser.nextToken(), child, slot);
        }
    }

    private Slots child(Slots object, String key) {
        return object.children.computeIfAbsent(key, _ -> slots(shape.child(object.node, key)));
    }

    private Slots slots(JsonShape.Node node) {
        return all.computeIfAbsent(node, _ -> new Slots(node, scratch, this::countPadding));
    }

    private void countPadding(int nulls) {
        padding += nulls;
        if (padding > Limits.LIST_GAPS) {
            throw new PdStoreException("The lists of objects in one JSON row would need more than " + Limits.LIST_GAPS
                    + " NULLs to stay parallel, which is the limit. Give each object a row of its own");
        }
    }

    private void addValue(JsonParser parser, JsonToken token, Slots target, int slot) {
        if (token == JsonToken.VALUE_NULL) return;
        if (token.isScalarValue()) {
            shape.sawScalar(target.node);
            addScalar(parser, token, target, slot);
        } else if (target.node.isRaw()) {
            int start = position(parser);
            parser.skipChildren();
            target.valueAt(slot, true, true).addBytes(data, start, position(parser) + 1);
        } else if (token == JsonToken.START_OBJECT) {
            addObject(parser, target, slot);
        } else {
            addList(parser, target, slot);
        }
    }

    private void addList(JsonParser parser, Slots list, int slot) {
        if (list.element == null) list.element = slots(shape.element(list.node));
        Slots element = list.element;
        int next = list.elements();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            addValue(parser, token, element, next++);
            elements++;
        }
        list.addList(slot, next);
    }

    private void addScalar(JsonParser parser, JsonToken token, Slots target, int slot) {
        int start = position(parser);
        if (token != JsonToken.VALUE_STRING) {
            target.valueAt(slot, false, true).addBytes(data, start, start + parser.getStringLength());
            return;
        }
        VectorBuilder values = target.valueAt(slot, true, false);
        int end = Text.find(data, start + 1, data.length, '"', '\\');
        if (end == data.length || data[end] == '"') {
            values.addBytes(data, start + 1, end);
            return;
        }
        String decoded = parser.getString();
        if (UTF_8.newEncoder().canEncode(decoded)) values.addString(decoded);
        // Half of a surrogate pair has no UTF-8, so the string keeps its escapes.
        else values.addBytes(data, start + 1, (int) parser.currentLocation().getByteOffset() - 1);
    }

    static int position(JsonParser parser) {
        return (int) parser.currentTokenLocation().getByteOffset();
    }

    /** Ends the batch. Its columns are valid until {@link #clear}. */
    List<InputColumn> columns() {
        List<InputColumn> columns = new ArrayList<>();
        List<JsonShape.Leaf> leaves = shape.leaves();
        for (JsonShape.Leaf leaf : leaves) {
            Slots outermost =
                    all.get(leaf.lists().isEmpty() ? leaf.node() : leaf.lists().getFirst());
            if (outermost == null || outermost.lastSlot < 0) continue;
            List<Layer> layers = new ArrayList<>();
            int count = rows;
            for (JsonShape.Node list : leaf.lists()) {
                layers.add(slots(list).layer(count));
                count = layers.getLast().offsets()[count];
            }
            Slots slots = slots(leaf.node());
            columns.add(new InputColumn(leaf.name(), slots.syntax(), Type.VARCHAR, slots.values(count), false, layers));
        }
        width = leaves.size();
        return columns;
    }

    void clear() {
        all.values().forEach(Slots::clear);
        touched.clear();
        rows = 0;
        elements = 0;
        padding = 0;
    }
}
