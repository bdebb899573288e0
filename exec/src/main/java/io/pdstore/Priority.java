package io.pdstore;

import io.pdstore.codec.PdStoreException;
import java.util.Locale;

/** Interactive jobs go first. Batch jobs queue, and keep a tenth of their reservation's slot time however busy it is. */
public enum Priority {
    INTERACTIVE,
    BATCH;

    /** In any case. */
    public static Priority parse(String name) {
        for (Priority priority : values()) {
            if (priority.name().equalsIgnoreCase(name)) return priority;
        }
        throw new PdStoreException("There is no priority '" + name + "': choose interactive or batch");
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
