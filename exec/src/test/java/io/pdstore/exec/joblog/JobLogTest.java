package io.pdstore.exec.joblog;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.JobInfo;
import io.pdstore.Occupant;
import io.pdstore.Priority;
import io.pdstore.SlotUse;
import io.pdstore.StageInfo;
import io.pdstore.Stats;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class JobLogTest {
    private static final int JOBS_PER_PROCESS = 400;

    @TempDir
    Path database;

    /** The other process. It reads after each entry, which makes each a write of its own. */
    public static void main(String[] arguments) {
        try (JobLog log = new JobLog(Path.of(arguments[0]))) {
            for (int i = 0; i < JOBS_PER_PROCESS; i++) {
                log.append(job(arguments[1] + i, "x".repeat(2000)));
                log.read(0, Instant.EPOCH);
            }
        }
    }

    private static JobInfo job(String id, String sql) {
        return new JobInfo(
                id,
                sql,
                "p",
                "r",
                Priority.BATCH,
                JobInfo.State.FAILED,
                Instant.ofEpochSecond(1, 2),
                3,
                4,
                5,
                new Stats(6, 7, 8, 9, 10, 11),
                List.of("a", "b"),
                "é\0😀",
                List.of(new StageInfo("Join", 12, 13, 14, 15, 16)),
                List.of(new SlotUse(Instant.ofEpochSecond(17), "p", "r", 0.5)));
    }

    private List<JobInfo> readAll() {
        try (JobLog log = new JobLog(database)) {
            return log.read(Integer.MAX_VALUE, Instant.EPOCH);
        }
    }

    private void write(String id) {
        try (JobLog log = new JobLog(database)) {
            log.append(job(id, "SELECT 1"));
        }
    }

    private List<Path> files() {
        return new LogFiles(database).newestFirst(Instant.EPOCH);
    }

    @Test
    void entriesReachTheDiskWithoutAClose() {
        try (JobLog log = new JobLog(database)) {
            for (int count = 1; count <= 3; count++) {
                int expected = count;
                log.append(job("j", "SELECT 1"));
                Occupant.await(() -> readAll().size() == expected);
            }
            assertThat(readAll()).containsOnly(job("j", "SELECT 1"));
        }
    }

    @Test
    void processesWriteSideBySide() throws Exception {
        String java = ProcessHandle.current().info().command().orElseThrow();
        List<Process> processes = new ArrayList<>();
        for (String prefix : List.of("a", "b", "c")) {
            processes.add(new ProcessBuilder(
                            java,
                            "-cp",
                            System.getProperty("java.class.path"),
                            getClass().getName(),
                            database.toString(),
                            prefix)
                    .start());
        }
        for (Process process : processes) assertThat(process.waitFor()).isZero();
        assertThat(files()).hasSize(3);
        assertThat(readAll().stream().map(JobInfo::id).distinct().count()).isEqualTo(3L * JOBS_PER_PROCESS);
    }

    @Test
    void theOldestEntriesMakeRoom() {
        try (JobLog log = new JobLog(database)) {
            for (int i = 0; i < 2000; i++) log.append(job("j" + i, "x".repeat(10_000)));
            assertThat(log.find("j0")).isNull();
            assertThat(log.read(200, Instant.EPOCH))
                    .extracting(JobInfo::id)
                    .isEqualTo(IntStream.range(0, 200)
                            .mapToObj(i -> "j" + (1999 - i))
                            .toList());
        }
        assertThat(files())
                .hasSize(LogFiles.FILES)
                .allMatch(file -> file.toFile().length() < 1.1 * LogFiles.FILE_BYTES);
    }

    @Test
    void damageCostsOnlyTheEntryThatItHits() throws IOException {
        write("first");
        Path file = files().getFirst();
        byte[] entry = Files.readAllBytes(file);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int at = 0; at < entry.length; at++) {
            byte[] flipped = entry.clone();
            flipped[at] ^= 0x40;
            for (byte[] piece : List.of(flipped, entry, Arrays.copyOf(entry, at), entry)) bytes.write(piece);
        }
        Files.write(file, bytes.toByteArray());
        assertThat(readAll()).hasSize(2 * entry.length).containsOnly(job("first", "SELECT 1"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyItsUserCanReadIt() throws IOException {
        write("j");
        assertThat(PosixFilePermissions.toString(
                        Files.getPosixFilePermissions(files().getFirst().getParent())))
                .isEqualTo("rwx------");
    }

    @Test
    void whereItCannotBeWrittenItIsAbsent() throws IOException {
        write("j");
        Path file = files().getFirst();
        Files.delete(file);
        Files.delete(file.getParent());
        Files.createFile(file.getParent());
        write("in the way");
        assertThat(readAll()).isEmpty();

        database = database.resolve("missing");
        write("nowhere");
        assertThat(database).doesNotExist();
    }
}
