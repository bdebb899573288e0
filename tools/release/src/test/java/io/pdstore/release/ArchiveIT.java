package io.pdstore.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Unpacks the archive in an empty folder and uses it, with a JDK and the system's basic commands only. */
class ArchiveIT {
    @TempDir
    static Path folder;

    @BeforeAll
    static void unpack() throws Exception {
        shell("tar -xzf \"$ARCHIVE\" --strip-components 1");
    }

    @Test
    void importsAndAnswers() throws Exception {
        Files.writeString(folder.resolve("pets.csv"), "kind,legs\ncat,4\nhen,2\n");
        assertThat(shell(
                                "./pdstore import db pets.csv 2>/dev/null && ./pdstore query db 'SELECT sum(legs) AS legs FROM pets'")
                        .lines())
                .containsExactly("legs", "6");
    }

    @Test
    void holdsTheJarsForOtherPrograms() {
        assertThat(folder.resolve("lib/pdstore-jdbc.jar")).isNotEmptyFile();
        assertThat(folder.resolve("lib/pdstore-spark.jar")).isNotEmptyFile();
        assertThat(folder.resolve("LICENSE")).isNotEmptyFile();
    }

    @Test
    void completesCommandsOptionsAndTheirValues() throws Exception {
        assertThat(complete("qu")).containsExactly("query");
        assertThat(complete("import db --part")).containsExactly("--partition-by");
        assertThat(complete("query db --format js")).containsExactly("json", "jsonl");
        assertThat(complete("import db pe"))
                .as("left to the shell's file names")
                .isEmpty();
    }

    private static List<String> complete(String line) throws Exception {
        return shell(". completion/pdstore.bash; COMP_WORDS=(./pdstore " + line
                        + "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _pdstore; printf '%s\\n' \"${COMPREPLY[@]}\"")
                .strip()
                .lines()
                .toList();
    }

    private static String shell(String script) throws Exception {
        ProcessBuilder builder = new ProcessBuilder("bash", "-c", script)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment()
                .putAll(Map.of(
                        "ARCHIVE",
                        System.getProperty("archive"),
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "PDSTORE_AOT",
                        "off"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
