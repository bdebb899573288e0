package io.pdstore.codec.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.codec.PdStoreException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccountTest {
    @Test
    void spillsPastTheBudgetAndLeavesNothingBehind(@TempDir Path directory) {
        try (MemoryBudget budget = new MemoryBudget(1 << 20, directory)) {
            try (Account account = budget.openAccount()) {
                List<MemorySegment> pages = new ArrayList<>();
                for (int i = 0; i < 6; i++) pages.add(account.allocate(1 << 18).fill((byte) i));
                for (int i = 0; i < 6; i++)
                    assertThat(pages.get(i).toArray(ValueLayout.JAVA_BYTE)).containsOnly(i);
                assertThat(account.peakBytes()).isEqualTo(1 << 20);
                assertThat(account.spilledBytes()).isEqualTo(2 << 18);
            }
            assertThat(budget.usedBytes()).isZero();
            assertThat(directory).isEmptyDirectory();
        }
    }

    @Test
    void saysWhereItCannotSpill(@TempDir Path directory) {
        try (MemoryBudget budget = new MemoryBudget(0, directory.resolve("missing"));
                Account account = budget.openAccount()) {
            assertThatThrownBy(() -> account.allocate(1))
                    .isInstanceOf(PdStoreException.class)
                    .hasMessageContaining("missing");
        }
    }
}
