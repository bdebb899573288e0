package io.pdstore.exec.schedule;

import static io.pdstore.Occupant.await;
import static io.pdstore.Occupant.inThread;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.CancelledException;
import io.pdstore.Occupant;
import io.pdstore.Priority;
import io.pdstore.Reservation;
import io.pdstore.codec.memory.MemoryBudget;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SchedulerTest {
    private final MemoryBudget budget = new MemoryBudget(1 << 20, Path.of("."));

    private static void drive(Job job, Runnable work) {
        try (job) {
            job.enter();
            try {
                work.run();
            } finally {
                job.leave();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void everyPartRunsOnceOnAPrivateSlotAndNoMoreThreadsWorkThanThereAreSlots(int slots) {
        AtomicInteger working = new AtomicInteger();
        try (Scheduler scheduler =
                new Scheduler(slots, List.of(Reservation.of("r", 1, "p0").withLimits(2, 1, 100)), budget)) {
            List<CompletableFuture<Void>> clients = new ArrayList<>();
            for (int client = 0; client < 10; client++) {
                Random random = new Random(client);
                clients.add(inThread(() -> {
                    for (int i = 0; i < 60; i++) runRandomJob(scheduler, random, working);
                }));
            }
            clients.forEach(CompletableFuture::join);
            assertThat(scheduler.isContended()).isFalse();
            assertAllSlotsAreFree(scheduler);
        }
    }

    private static void runRandomJob(Scheduler scheduler, Random random, AtomicInteger working) {
        Job job = scheduler.newJob(
                "p" + random.nextInt(3), random.nextBoolean() ? Priority.INTERACTIVE : Priority.BATCH, 0);
        int cancelAt = random.nextInt(40);
        AtomicIntegerArray runs = new AtomicIntegerArray(random.nextInt(20));
        AtomicIntegerArray taken = new AtomicIntegerArray(job.slots());
        try {
            drive(job, () -> {
                for (int stage = 1; stage <= 3; stage++) {
                    job.forEach(runs.length(), (part, slot) -> {
                        assertThat(working.incrementAndGet()).isLessThanOrEqualTo(job.slots());
                        assertThat(taken.getAndSet(slot.index(), 1)).isZero();
                        if (part == cancelAt) job.cancel();
                        if (part % 16 == 15) Occupant.pause(1);
                        runs.incrementAndGet(part);
                        taken.set(slot.index(), 0);
                        working.decrementAndGet();
                    });
                    for (int part = 0; part < runs.length(); part++)
                        assertThat(runs.get(part)).isEqualTo(stage);
                }
            });
        } catch (CancelledException _) {
            assertThat(cancelAt).isLessThan(runs.length());
        }
        for (int slot = 0; slot < job.slots(); slot++)
            assertThat(taken.get(slot)).isZero();
    }

    private static void assertAllSlotsAreFree(Scheduler scheduler) {
        Job job = scheduler.newJob("last", Priority.INTERACTIVE, 0);
        AtomicInteger met = new AtomicInteger();
        drive(
                job,
                () -> job.forEach(job.slots(), (_, _) -> {
                    met.incrementAndGet();
                    await(() -> met.get() == job.slots());
                }));
    }

    @Test
    void anUncontendedJobStartsOnItsOwnThreadAndIdleHelpersPark() {
        try (Scheduler scheduler = new Scheduler(3, List.of(), budget)) {
            Job job = scheduler.newJob("p", Priority.INTERACTIVE, 0);
            Thread driver = Thread.currentThread();
            Set<Thread> threads = ConcurrentHashMap.newKeySet();
            drive(
                    job,
                    () -> job.forEach(3, (_, slot) -> {
                        assertThat(Thread.currentThread().equals(driver)).isEqualTo(slot.index() == 0);
                        threads.add(Thread.currentThread());
                        await(() -> threads.size() == 3);
                    }));
            assertThat(threads.remove(driver)).isTrue();
            for (Thread helper : threads) await(() -> helper.getState() == Thread.State.WAITING);
        }
    }

    @Test
    void aRunningStageGivesWayBetweenParts() {
        try (Scheduler scheduler = new Scheduler(2, List.of(), budget)) {
            Job endless = scheduler.newJob("p", Priority.BATCH, 0);
            AtomicInteger parts = new AtomicInteger();
            CompletableFuture<Void> batch = inThread(() -> drive(
                    endless,
                    () -> endless.forEach(1 << 30, (_, _) -> {
                        parts.incrementAndGet();
                        Occupant.pause(1);
                    })));
            await(() -> parts.get() > 4);
            assertAllSlotsAreFree(scheduler);
            int before = parts.get();
            await(() -> parts.get() > before);
            endless.cancel();
            assertThatThrownBy(batch::join).hasCauseInstanceOf(CancelledException.class);
        }
    }

    @Test
    void aDriverThatWaitsForItsHelperLendsItsSlot() {
        try (Scheduler scheduler = new Scheduler(2, List.of(), budget)) {
            Job first = scheduler.newJob("p", Priority.INTERACTIVE, 0);
            Job second = scheduler.newJob("p", Priority.INTERACTIVE, 0);
            AtomicInteger met = new AtomicInteger();
            CompletableFuture<Void> waiting = inThread(() -> drive(
                    first,
                    () -> first.forEach(2, (_, slot) -> {
                        met.incrementAndGet();
                        await(() -> met.get() >= (slot.index() == 0 ? 2 : 3));
                    })));
            await(() -> met.get() == 2);
            drive(second, met::incrementAndGet);
            waiting.join();
            assertThat(met).hasValue(3);
        }
    }

    @Test
    void aHelpersFailureReachesTheDriver() {
        try (Scheduler scheduler = new Scheduler(2, List.of(), budget)) {
            Job job = scheduler.newJob("p", Priority.INTERACTIVE, 0);
            AtomicBoolean failed = new AtomicBoolean();
            assertThatThrownBy(() -> drive(
                            job,
                            () -> job.forEach(2, (_, slot) -> {
                                if (slot.index() == 1 && !failed.getAndSet(true))
                                    throw new IllegalStateException("broken");
                                await(failed::get);
                            })))
                    .hasMessage("broken");
            assertAllSlotsAreFree(scheduler);
        }
    }

    @Test
    void aBatchJobWaitsForMemoryThatAnotherHoldsAndAnInteractiveOneSpills(@TempDir Path directory) {
        try (MemoryBudget small = new MemoryBudget(1 << 20, directory);
                Scheduler scheduler = new Scheduler(4, List.of(), small)) {
            Job holder = scheduler.newJob("p", Priority.BATCH, 0);
            Job batch = scheduler.newJob("p", Priority.BATCH, 0);
            Job interactive = scheduler.newJob("p", Priority.INTERACTIVE, 0);
            holder.enter();
            holder.memory().allocate(1 << 20);
            CompletableFuture<Void> queued = inThread(() -> drive(batch, () -> {}));
            await(batch::isQueued);
            drive(interactive, () -> interactive.memory().allocate(4096));
            assertThat(interactive.memory().spilledBytes()).isEqualTo(4096);
            assertThat(batch.isQueued()).isTrue();
            holder.leave();
            holder.close();
            queued.join();
            assertThat(batch.usage().queueNanos()).isPositive();
        }
    }
}
