package io.pdstore.exec.aggregate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The lanes that one aggregation needs. Their states follow each other as columns, in the order they were added. */
final class Lanes {
    /** A lane's position, and the first column of its state. */
    record Ref(int index, int column) {}

    private final List<Supplier<Lane>> factories = new ArrayList<>();
    private final List<Integer> presence = new ArrayList<>();
    private int width;

    Ref add(Supplier<Lane> factory) {
        Ref ref = new Ref(factories.size(), width);
        factories.add(factory);
        width += factory.get().width();
        return ref;
    }

    Ref add(LongLane.Operation operation) {
        return add(() -> new LongLane(operation));
    }

    /** Adds a count. A group whose such counts are all 0 must hold nothing in any lane. */
    Ref addPresence() {
        presence.add(factories.size());
        return add(LongLane.Operation.SUM);
    }

    List<Integer> presence() {
        return presence;
    }

    int width() {
        return width;
    }

    Lane[] create() {
        Lane[] lanes = new Lane[factories.size()];
        for (int i = 0; i < lanes.length; i++) lanes[i] = factories.get(i).get();
        return lanes;
    }
}
