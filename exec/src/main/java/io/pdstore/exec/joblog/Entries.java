package io.pdstore.exec.joblog;

import io.pdstore.JobInfo;
import io.pdstore.Priority;
import io.pdstore.SlotUse;
import io.pdstore.StageInfo;
import io.pdstore.Stats;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * A job as bytes. A reader skips what is damaged, half written or of another version, and goes on at the next magic
 * number.
 *
 * <pre>
 * 0 magic and version   4 length of the body   8 CRC-32C of the body   12 body, as {@link DataOutputStream} writes it
 * </pre>
 */
final class Entries {
    /** The first byte cannot occur in text, so no SQL can pass for an entry. */
    private static final int MAGIC = 0xFF_50_4A_01;

    private static final int LENGTH_AT = 4;
    private static final int CHECKSUM_AT = 8;
    private static final int BODY_AT = 12;

    private Entries() {}

    static byte[] encode(JobInfo job) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(512);
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.write(new byte[BODY_AT]);
            write(job, out);
        } catch (IOException _) {
            // Only a text of over 65,535 bytes fails, which just a reservation's name can be.
            return new byte[0];
        }
        byte[] entry = bytes.toByteArray();
        int length = entry.length - BODY_AT;
        ByteBuffer.wrap(entry).putInt(MAGIC).putInt(length).putInt(checksum(entry, BODY_AT, length));
        return entry;
    }

    /** The last {@code limit} entries, the last first. */
    static List<JobInfo> decode(byte[] file, int limit) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        List<ByteArrayInputStream> bodies = new ArrayList<>();
        for (int at = 0; at <= file.length - BODY_AT; ) {
            int length = bytes.getInt(at + LENGTH_AT);
            boolean whole = bytes.getInt(at) == MAGIC
                    && length > 0
                    && length <= file.length - at - BODY_AT
                    && bytes.getInt(at + CHECKSUM_AT) == checksum(file, at + BODY_AT, length);
            if (whole) bodies.add(new ByteArrayInputStream(file, at + BODY_AT, length));
            at += whole ? BODY_AT + length : 1;
        }
        List<JobInfo> jobs = new ArrayList<>();
        for (int i = bodies.size() - 1; i >= 0 && jobs.size() < limit; i--) {
            try {
                jobs.add(read(new DataInputStream(bodies.get(i))));
            } catch (IOException | IllegalArgumentException _) {
                // Damaged in spite of its checksum, and skipped like the others.
            }
        }
        return jobs;
    }

    private static int checksum(byte[] bytes, int from, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, from, length);
        return (int) crc.getValue();
    }

    private static void write(JobInfo job, DataOutputStream out) throws IOException {
        Stats stats = job.stats();
        Instant created = job.created();
        for (String text : List.of(
                job.id(),
                job.sql(),
                job.project(),
                job.reservation(),
                job.priority().name(),
                job.state().name())) out.writeUTF(text);
        write(
                out,
                created.getEpochSecond(),
                created.getNano(),
                job.queueNanos(),
                job.bytesProcessed(),
                job.cacheMissBytes());
        write(
                out,
                stats.nanos(),
                stats.rowsSkipped(),
                stats.rowsCached(),
                stats.rowsScanned(),
                stats.peakBytes(),
                stats.spilledBytes());
        out.writeInt(job.tables().size());
        for (String table : job.tables()) out.writeUTF(table);
        String error = job.error();
        out.writeBoolean(error != null);
        if (error != null) out.writeUTF(error);
        out.writeInt(job.stages().size());
        for (StageInfo stage : job.stages()) {
            out.writeUTF(stage.name());
            write(out, stage.startNanos(), stage.nanos(), stage.parts(), stage.slotNanos(), stage.slotWaitNanos());
        }
        out.writeInt(job.timeline().size());
        for (SlotUse use : job.timeline())
            write(out, use.second().getEpochSecond(), Double.doubleToLongBits(use.slots()));
    }

    private static void write(DataOutputStream out, long... numbers) throws IOException {
        for (long number : numbers) out.writeLong(number);
    }

    private static JobInfo read(DataInputStream in) throws IOException {
        String id = in.readUTF();
        String sql = in.readUTF();
        String project = in.readUTF();
        String reservation = in.readUTF();
        Priority priority = Priority.valueOf(in.readUTF());
        JobInfo.State state = JobInfo.State.valueOf(in.readUTF());
        Instant created = Instant.ofEpochSecond(in.readLong(), in.readLong());
        long queueNanos = in.readLong();
        long bytesProcessed = in.readLong();
        long cacheMissBytes = in.readLong();
        Stats stats =
                new Stats(in.readLong(), in.readLong(), in.readLong(), in.readLong(), in.readLong(), in.readLong());
        List<String> tables = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) tables.add(in.readUTF());
        String error = in.readBoolean() ? in.readUTF() : null;
        List<StageInfo> stages = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            stages.add(new StageInfo(
                    in.readUTF(), in.readLong(), in.readLong(), in.readLong(), in.readLong(), in.readLong()));
        }
        List<SlotUse> timeline = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            timeline.add(new SlotUse(Instant.ofEpochSecond(in.readLong()), project, reservation, in.readDouble()));
        }
        return new JobInfo(
                id,
                sql,
                project,
                reservation,
                priority,
                state,
                created,
                queueNanos,
                bytesProcessed,
                cacheMissBytes,
                stats,
                tables,
                error,
                stages,
                timeline);
    }
}
