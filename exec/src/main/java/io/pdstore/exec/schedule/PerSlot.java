package io.pdstore.exec.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A private value for each slot, made on first use. */
public final class PerSlot<T> {
    private final List<@Nullable T> values;
    private final Supplier<T> factory;

    public PerSlot(Job job, Supplier<T> factory) {
        this.values = new ArrayList<>(Collections.<@Nullable T>nCopies(job.slots(), null));
        this.factory = factory;
    }

    public T get(Slot slot) {
        T value = values.get(slot.index());
        if (value == null) {
            value = factory.get();
            values.set(slot.index(), value);
        }
        return value;
    }

    /** Takes out the values that were made. Only between stages. */
    public List<T> drain() {
        List<T> made = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            T value = values.set(i, null);
            if (value != null) made.add(value);
        }
        return made;
    }
}
