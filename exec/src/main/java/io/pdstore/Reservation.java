package io.pdstore;

import io.pdstore.codec.PdStoreException;
import java.util.List;

/**
 * Slots that are kept for some projects, and lent to others while those leave them idle. Projects that no reservation
 * lists run in the one named {@value #DEFAULT}.
 *
 * @param interactiveJobs how many interactive jobs work at once, taking turns on the slots
 * @param batchJobs the same for batch jobs
 * @param queue how many more jobs of each priority may wait
 */
public record Reservation(
        String name, int slots, List<String> projects, int interactiveJobs, int batchJobs, int queue) {
    public static final String DEFAULT = "default";

    /** In the database's directory. */
    public static final String FILE = "reservations.properties";

    public Reservation {
        projects = List.copyOf(projects);
        checkAtLeast(1, slots, name, "slots");
        checkAtLeast(1, interactiveJobs, name, "interactive_jobs");
        checkAtLeast(1, batchJobs, name, "batch_jobs");
        checkAtLeast(0, queue, name, "queue");
    }

    private static void checkAtLeast(int least, int value, String name, String setting) {
        if (value < least)
            throw new PdStoreException(name + "." + setting + " must be at least " + least + ", not " + value);
    }

    /** With the usual limits. */
    public static Reservation of(String name, int slots, String... projects) {
        return new Reservation(name, slots, List.of(projects), Math.max(32, slots), Math.max(4, slots), 1000);
    }

    public Reservation withLimits(int interactiveJobs, int batchJobs, int queue) {
        return new Reservation(name, slots, projects, interactiveJobs, batchJobs, queue);
    }
}
