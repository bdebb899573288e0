package io.pdstore.exec.schedule;

import static io.pdstore.Priority.BATCH;
import static io.pdstore.Priority.INTERACTIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.pdstore.Priority;
import io.pdstore.Reservation;
import io.pdstore.codec.memory.MemoryBudget;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Runs the sharing rules on a simulated clock, with jobs that each want one slot. */
class ShareTest {
    private static final long PART_NANOS = 1_000_000;

    private final MemoryBudget budget = new MemoryBudget(1 << 20, Path.of("."));
    private final Share root = new Share();
    private final List<Claim> claims = new ArrayList<>();
    private final Map<String, Long> served = new HashMap<>();
    private Reservations reservations;
    private int slots;

    private void engine(int slotCount, Reservation... configured) {
        slots = slotCount;
        reservations = new Reservations(List.of(configured), slots, root, budget);
    }

    private Claim start(String project, Priority priority, int jobs) {
        for (int i = 0; i < jobs; i++) {
            Claim claim = new Claim(reservations.queue(project, priority), project, new Meter(), null);
            claim.queue.enter(claim, 0);
            claims.add(claim);
        }
        return claims.getLast();
    }

    private void end(Claim claim) {
        claim.queue.leave(claim, 0);
        claims.remove(claim);
    }

    /** Every working job ends its turn, and then runs a part. */
    private void run(int parts) {
        for (int part = 0; part < parts; part++) {
            for (Claim claim : claims) {
                if (claim.driver() != Claim.Driver.WORKING) continue;
                claim.setDriver(Claim.Driver.WANTS_SLOT);
                dispatch(claim);
            }
            dispatch(null);
            root.advance(0, PART_NANOS);
            for (Claim claim : claims) served.merge(claim.project, (long) claim.heldSlots(), Long::sum);
        }
    }

    private void dispatch(Claim incumbent) {
        while (root.heldSlots() < slots && root.isHungry())
            root.neediest(incumbent).setDriver(Claim.Driver.WORKING);
    }

    private double shareOf(String project) {
        return (double) served.get(project)
                / served.values().stream().mapToLong(Long::longValue).sum();
    }

    @Test
    void projectsShareEquallyHoweverManyJobsTheyHave() {
        engine(1);
        start("one", INTERACTIVE, 1);
        start("eight", INTERACTIVE, 8);
        run(4000);
        assertThat(shareOf("one")).isCloseTo(0.5, within(0.01));
        for (Claim claim : claims.subList(1, 9)) {
            assertThat(claim.meter.read("", "").stages().getFirst().slotNanos() / PART_NANOS)
                    .isBetween(240L, 260L);
        }
    }

    @Test
    void aStreamOfShortJobsGetsNoMoreThanItsShare() {
        engine(1);
        start("long", INTERACTIVE, 1);
        for (int i = 0; i < 1000; i++) {
            Claim brief = start("short", INTERACTIVE, 1);
            while (brief.heldSlots() == 0) run(1);
            run(2);
            end(brief);
            run(1);
        }
        assertThat(shareOf("long")).isCloseTo(0.5, within(0.02));
    }

    @Test
    void aNewcomerGoesFirstAndOwesNothingForThePast() {
        engine(1);
        start("old", INTERACTIVE, 1);
        run(5000);
        served.clear();
        start("new", INTERACTIVE, 1);
        run(10);
        assertThat(shareOf("new")).isEqualTo(1);
        run(2000);
        assertThat(shareOf("new")).isCloseTo(0.5, within(0.02));
    }

    @Test
    void interactiveGoesFirstButBatchKeepsATenth() {
        engine(2);
        start("batch", BATCH, 4);
        run(100);
        served.clear();
        start("clicks", INTERACTIVE, 4);
        run(50);
        assertThat(shareOf("clicks")).isEqualTo(1);
        run(10_000);
        assertThat(shareOf("batch")).isCloseTo(0.1, within(0.01));
    }

    @Test
    void idleSlotsAreLentAndTakenBackAtTheNextPart() {
        engine(8, Reservation.of("large", 6, "owner"));
        start("borrower", INTERACTIVE, 8);
        run(100);
        assertThat(served.get("borrower")).isEqualTo(800);
        served.clear();
        start("owner", INTERACTIVE, 8);
        run(1);
        assertThat(served).containsEntry("owner", 6L).containsEntry("borrower", 2L);
        run(999);
        assertThat(served).containsEntry("owner", 6000L).containsEntry("borrower", 2000L);
    }

    @Test
    void reservationsLargerThanTheEngineShareInProportion() {
        engine(1, Reservation.of("a", 3, "a"), Reservation.of("b", 1, "b"));
        start("a", BATCH, 1);
        start("b", INTERACTIVE, 5);
        run(4000);
        assertThat(shareOf("a")).isCloseTo(0.75, within(0.01));
    }

    @Test
    void slotsTakenWhileAnotherCouldNotUseThemAreNoDebt() {
        engine(4);
        start("narrow", INTERACTIVE, 1);
        start("wide", INTERACTIVE, 8);
        run(5000);
        assertThat(shareOf("wide")).isEqualTo(0.75);
        served.clear();
        start("narrow", INTERACTIVE, 7);
        run(1000);
        assertThat(shareOf("wide")).isCloseTo(0.5, within(0.02));
    }
}
