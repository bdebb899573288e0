package io.pdstore.formats.json;

import io.pdstore.formats.batch.ColumnNames;
import io.pdstore.formats.batch.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tree of all keys and lists that an import has met. A batch with a list of objects has a column for each key
 * ever seen in that list, so that their arrays stay parallel. Thread-safe.
 */
public final class JsonShape {
    /** A place in the documents. It only ever gains children and flags. */
    static final class Node {
        final int id;
        final String key;
        final String path;
        /** How many lists lie around it. */
        final int depth;

        private final Map<String, Node> children = new LinkedHashMap<>();
        private volatile @Nullable Node element;
        private volatile boolean hasScalars;
        private volatile boolean isRaw;

        private Node(int id, String key, String path, int depth) {
            this.id = id;
            this.key = key;
            this.path = path;
            this.depth = depth;
        }

        /** Holds lists in some rows and something else in others, so its values are kept as JSON text. */
        boolean isRaw() {
            return isRaw;
        }
    }

    /** A column: the node with the values, and the list nodes above it. */
    record Leaf(String name, Node node, List<Node> lists) {}

    private final Node root = new Node(0, "", "", 0);
    private final ColumnNames names = new ColumnNames();
    private final Map<Node, String> columnNames = new HashMap<>();
    private final Set<Leaf> delivered = new HashSet<>();
    private int nodeCount = 1;
    private boolean hasNewRawNodes;
    private @Nullable List<Leaf> leaves;

    Node root() {
        return root;
    }

    synchronized Node child(Node parent, String key) {
        Node child = parent.children.get(key);
        if (child == null) {
            String step = key.isEmpty() ? "column" + parent.children.size() : key;
            child = newNode(key, parent.id == root.id ? step : parent.path + "." + step, parent.depth);
            parent.children.put(key, child);
            changed(parent);
        }
        return child;
    }

    Node element(Node list) {
        Node element = list.element;
        return element != null ? element : addElement(list);
    }

    private synchronized Node addElement(Node list) {
        Node element = list.element != null ? list.element : newNode("", list.path, list.depth + 1);
        list.element = element;
        changed(list);
        return element;
    }

    void sawScalar(Node node) {
        if (node.hasScalars) return;
        synchronized (this) {
            node.hasScalars = true;
            changed(node);
        }
    }

    private Node newNode(String key, String path, int depth) {
        // Besides its own node, a column has one for each list and object around it.
        Limits.checkColumns(nodeCount / 4);
        return new Node(nodeCount++, key, path, depth);
    }

    private void changed(Node node) {
        if (!node.isRaw && node.element != null && (node.hasScalars || !node.children.isEmpty())) {
            node.isRaw = true;
            hasNewRawNodes = true;
        }
        leaves = null;
    }

    synchronized List<Leaf> leaves() {
        if (leaves == null) {
            List<Leaf> found = new ArrayList<>();
            for (Node child : root.children.values()) collect(child, child, List.of(), found);
            delivered.addAll(found);
            leaves = found;
        }
        return leaves;
    }

    /** A list and its elements share the name of their key's node, {@code named}. */
    private void collect(Node node, Node named, List<Node> lists, List<Leaf> found) {
        Node element = node.element;
        if (element != null && !node.isRaw) {
            collect(
                    element,
                    named,
                    Stream.concat(lists.stream(), Stream.of(node)).toList(),
                    found);
            return;
        }
        if (node.isRaw || node.hasScalars || node.children.isEmpty()) {
            found.add(new Leaf(columnNames.computeIfAbsent(named, key -> names.claim(key.path)), node, lists));
        }
        if (node.isRaw) return;
        for (Node child : node.children.values()) collect(child, child, lists, found);
    }

    /**
     * Tells the name and depth of each column that later rows have shown to be none, such as a NULL object.
     *
     * @return whether batches since the last call may lack values, which were taken apart before their node turned raw
     */
    public synchronized boolean withdrawColumns(BiConsumer<String, Integer> action) {
        Set<Leaf> current = new HashSet<>(leaves());
        for (Leaf leaf : delivered) {
            if (!current.contains(leaf)) action.accept(leaf.name(), leaf.node().depth);
        }
        delivered.retainAll(current);
        boolean incomplete = hasNewRawNodes;
        hasNewRawNodes = false;
        return incomplete;
    }
}
