package io.pdstore.exec.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.Priority;
import io.pdstore.Reservation;
import io.pdstore.codec.memory.MemoryBudget;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ForegroundTest {
    private static final long MILLI = 1_000_000;

    private final Foreground foreground = new Foreground(4);
    private final Reservations reservations = new Reservations(
            List.of(Reservation.of("own", 1, "owner")), 4, new Share(), new MemoryBudget(1 << 20, Path.of(".")));
    private final JobQueue batch = reservations.queue("p", Priority.BATCH);

    private Claim interactive(Claim.Driver driver) {
        Claim claim = new Claim(reservations.queue("p", Priority.INTERACTIVE), "p", new Meter(), null);
        claim.setDriver(driver);
        foreground.entered(claim, 0);
        return claim;
    }

    @Test
    void onlyTheLastSlotIsKeptAndOnlyForAWhile() {
        assertThat(foreground.keepsSlotFrom(batch, 3, 0)).isFalse();
        foreground.left(interactive(Claim.Driver.WORKING), MILLI);
        assertThat(foreground.keepsSlotFrom(batch, 3, 200 * MILLI)).isTrue();
        assertThat(foreground.keepsSlotFrom(batch, 2, 200 * MILLI)).isFalse();
        assertThat(foreground.keepsSlotFrom(batch, 3, 300 * MILLI)).isFalse();
        assertThat(foreground.keepsSlotFrom(reservations.queue("owner", Priority.BATCH), 3, 200 * MILLI))
                .isFalse();
    }

    @Test
    void theCalmIsShortAndEndsWhenAnInteractiveJobLacksASlot() {
        interactive(Claim.Driver.WORKING);
        assertThat(foreground.isCalm(MILLI)).isTrue();
        assertThat(foreground.isCalm(3 * MILLI)).isFalse();
        interactive(Claim.Driver.WANTS_SLOT);
        assertThat(foreground.isCalm(MILLI)).isFalse();
    }
}
