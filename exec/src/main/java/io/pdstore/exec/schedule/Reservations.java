package io.pdstore.exec.schedule;

import io.pdstore.Priority;
import io.pdstore.Reservation;
import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.memory.MemoryBudget;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the queue for a project's jobs. Immutable, though the queues are not. */
final class Reservations {
    private final Map<String, JobQueue[]> byProject = new HashMap<>();
    private final JobQueue[] ofOthers;

    Reservations(List<Reservation> reservations, int slots, Share root, MemoryBudget budget) {
        Reservation fallback = null;
        Set<String> names = new HashSet<>();
        for (Reservation reservation : reservations) {
            if (!names.add(reservation.name()))
                throw new PdStoreException("Two reservations are called \"" + reservation.name() + "\"");
            if (reservation.name().equals(Reservation.DEFAULT)) fallback = reservation;
        }
        ofOthers = queues(
                fallback != null ? fallback : Reservation.of(Reservation.DEFAULT, slotsLeft(reservations, slots)),
                root,
                budget);
        for (Reservation reservation : reservations) {
            JobQueue[] queues =
                    reservation.name().equals(Reservation.DEFAULT) ? ofOthers : queues(reservation, root, budget);
            for (String project : reservation.projects()) {
                if (byProject.put(project, queues) != null) {
                    throw new PdStoreException(
                            "The project \"" + project + "\" is listed twice: keep it in one reservation");
                }
            }
        }
    }

    /** What the default reservation gets unless it is told: the rest, and at least one. */
    static int slotsLeft(List<Reservation> others, int slots) {
        int left = slots;
        for (Reservation other : others) left = Math.max(1, left - other.slots());
        return left;
    }

    private static JobQueue[] queues(Reservation reservation, Share root, MemoryBudget budget) {
        Share share = new Share(reservation.slots(), reservation.slots(), Share.HEAD_START_NANOS / reservation.slots());
        return new JobQueue[] {
            new JobQueue(reservation, Priority.INTERACTIVE, root, share, budget),
            new JobQueue(reservation, Priority.BATCH, root, share, budget)
        };
    }

    JobQueue queue(String project, Priority priority) {
        return byProject.getOrDefault(project, ofOthers)[priority == Priority.BATCH ? 1 : 0];
    }
}
