package io.pdstore.exec.schedule;

import io.pdstore.SlotUse;
import io.pdstore.StageInfo;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Adds up one job's time: in the queue, by operator, and by second. Guarded by the scheduler's lock. */
final class Meter {
    private static final long SECOND_NANOS = 1_000_000_000;
    private static final int MAX_STAGES = 200;
    private static final int MAX_SECONDS = 10_000;

    private static final class Tally {
        final String name;
        final long startNanos;
        long nanos;
        long parts;
        long slotNanos;
        long waitNanos;

        Tally(String name, long startNanos) {
            this.name = name;
            this.startNanos = startNanos;
        }
    }

    final Instant created = Instant.now();
    final long createdNanos = System.nanoTime();
    private final List<Tally> stages = new ArrayList<>();
    private long queueNanos;

    /** Pairs of a second since 1970 and its slot time. */
    private long[] seconds = new long[2];

    private int secondCount;

    /** @param nowNanos when the job first came to the scheduler */
    void arrive(long nowNanos) {
        if (stages.isEmpty()) stages.add(new Tally("Plan", nowNanos - createdNanos));
    }

    void queued(long nanos) {
        queueNanos += nanos;
    }

    void beginStage(String operator, int parts, long nowNanos) {
        String name = stages.size() < MAX_STAGES - 1 ? operator : "Others";
        if (!stages.getLast().name.equals(name) && stages.size() < MAX_STAGES)
            stages.add(new Tally(name, nowNanos - createdNanos));
        stages.getLast().parts += parts;
    }

    void charge(long fromNanos, long nanos, int slots, long waitNanos) {
        Tally stage = stages.getLast();
        stage.nanos += nanos;
        stage.slotNanos += slots * nanos;
        stage.waitNanos += waitNanos;
        long from = fromNanos - createdNanos + created.getNano();
        long firstSecond = created.getEpochSecond();
        for (long end = from + nanos, to; slots > 0 && from < end; from = to) {
            long second = from / SECOND_NANOS;
            to = Math.min(end, (second + 1) * SECOND_NANOS);
            chargeSecond(firstSecond + second, slots * (to - from));
        }
    }

    private void chargeSecond(long second, long slotNanos) {
        if (secondCount == 0 || seconds[2 * secondCount - 2] != second) {
            if (secondCount == MAX_SECONDS) return;
            if (2 * secondCount == seconds.length) seconds = Arrays.copyOf(seconds, 4 * secondCount);
            seconds[2 * secondCount++] = second;
        }
        seconds[2 * secondCount - 1] += slotNanos;
    }

    Job.Usage read(String project, String reservation) {
        List<StageInfo> infos = new ArrayList<>(stages.size());
        for (Tally stage : stages)
            infos.add(new StageInfo(
                    stage.name, stage.startNanos, stage.nanos, stage.parts, stage.slotNanos, stage.waitNanos));
        List<SlotUse> timeline = new ArrayList<>(secondCount);
        for (int i = 0; i < secondCount; i++) {
            Instant second = Instant.ofEpochSecond(seconds[2 * i]);
            timeline.add(new SlotUse(second, project, reservation, (double) seconds[2 * i + 1] / SECOND_NANOS));
        }
        return new Job.Usage(queueNanos, infos, timeline);
    }
}
