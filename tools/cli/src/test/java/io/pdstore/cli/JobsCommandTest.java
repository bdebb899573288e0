package io.pdstore.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobsCommandTest {
    @TempDir
    Path database;

    @Test
    void listsTheJobsOfEarlierCallsAndComparesTwo() {
        assertThat(Outcome.of("jobs", database).succeeded().err()).contains("No job");
        Outcome.of("query", database, "CREATE TABLE t AS SELECT i FROM range(100000) r(i)")
                .succeeded();
        Outcome.of(
                        "query",
                        database,
                        "SELECT count(DISTINCT i * i)\nFROM t",
                        "--project",
                        "night\u001b[2J",
                        "--priority",
                        "batch")
                .succeeded();
        Outcome.of("query", database, "SELECT 1").succeeded();

        List<String> lines = Outcome.of("jobs", database, "--limit", 2)
                .succeeded()
                .out()
                .lines()
                .skip(2)
                .toList();
        assertThat(lines).hasSize(2);
        assertThat(lines.getFirst()).contains("default", "done", "SELECT 1");
        assertThat(lines.getLast()).contains("night\\u001b[2J", "100,000", "SELECT count(DISTINCT i * i) FROM t");
        String slow = lines.getLast().substring(0, lines.getLast().indexOf(' '));
        String fast = lines.getFirst().substring(0, lines.getFirst().indexOf(' '));
        assertThat(Outcome.of("jobs", database, "--compare", slow, fast)
                        .succeeded()
                        .out())
                .containsPattern("priority +│ batch +│ interactive")
                .containsPattern("\n" + slow + " .* than " + fast);
    }

    @Test
    void wrongCallsSayWhatIsWrong() throws IOException {
        Outcome.of("jobs", database, "--compare", "a-1", "a-2").failed(1, "There is no job 'a-1'");
        Outcome.of("jobs", database, "--compare", "a-1").failed(2, "--compare needs");
        Outcome.of("query", database, "SELECT 1", "--priority", "urgent").failed(2, "choose interactive or batch");
        Outcome.of("query", database, "SELECT 1", "--project", " ").failed(2, "--project");
        Files.writeString(database.resolve("reservations.properties"), "etl.slots = two");
        Outcome.of("query", database, "SELECT 1")
                .failed(1, "reservations.properties: etl.slots must be a whole number");
    }
}
