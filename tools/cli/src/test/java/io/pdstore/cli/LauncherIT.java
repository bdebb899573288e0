package io.pdstore.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real script and jar, laid out as in a release archive, in a folder with a space in its name. */
class LauncherIT {
    @TempDir
    static Path folder;

    private static Path home;

    @BeforeAll
    static void install() throws IOException {
        home = Files.createDirectories(folder.resolve("my tools/lib")).getParent();
        Files.copy(Path.of("../../pdstore"), home.resolve("pdstore"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.copy(Path.of("target/pdstore.jar"), home.resolve("lib/pdstore.jar"));
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("bin")).resolve("link"), Path.of("../my tools/pdstore"));
        Files.writeString(
                folder.resolve("t.csv"),
                IntStream.range(0, 50_000).mapToObj(n -> "été " + n + "\n").collect(Collectors.joining("", "s\n", "")));
        shell("bin/link import db t.csv").succeeded();
    }

    private static Outcome shell(String script) throws IOException {
        Files.writeString(folder.resolve("script"), script);
        ProcessBuilder builder = new ProcessBuilder("bash", "-o", "pipefail", "script")
                .directory(folder.toFile())
                .redirectError(Redirect.to(folder.resolve("err").toFile()));
        builder.environment().putAll(Map.of("LC_ALL", "C", "JAVA_HOME", System.getProperty("java.home")));
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Outcome(process.onExit().join().exitValue(), out, Files.readString(folder.resolve("err")));
    }

    @Test
    void readsUtf8UnderAnyLocaleAndKeepsTheJvmQuiet() throws IOException {
        assertThat(
                        shell(
                                "JAVA_TOOL_OPTIONS=-Xss2m JAVA_OPTS='-Xmx256m -Dpdstore.simd=on' bin/link query db \"SELECT s FROM t WHERE s = 'été 7'\""))
                .isEqualTo(new Outcome(0, "s\nété 7\n", ""));
    }

    @Test
    void startsFromTheCacheAndCanStillLoadTheVectorApi() throws IOException {
        shell(
                        "JAVA_OPTS='-XX:TieredStopAtLevel=4 -Dpdstore.simd=on -Xlog:class+load:file=classes' bin/link query db \"SELECT count(*) FROM t WHERE s LIKE '%77%'\"")
                .succeeded();
        assertThat(Files.readString(folder.resolve("classes")))
                .contains("io.pdstore.cli.Session source: shared objects file", "jdk.incubator.vector.IntVector")
                .doesNotContain("io.pdstore.server", "jetty");
    }

    @Test
    void aClosedPipeEndsQuietlyButAFullDiskDoesNot() throws IOException {
        assertThat(shell("bin/link query db 'SELECT s FROM t' | head -1")).isEqualTo(new Outcome(0, "s\n", ""));
        if (Files.exists(Path.of("/dev/full")))
            shell("bin/link query db 'SELECT 1' >/dev/full").failed(1, "cannot be written");
    }

    @Test
    void theDemoIsServedFromTheJarUntilASignal() throws IOException {
        Process process = new ProcessBuilder(
                        home.resolve("pdstore").toString(), "demo", "--rows", "500", "--serve", "--port", "0")
                .directory(folder.toFile())
                .redirectError(folder.resolve("served").toFile())
                .start();
        try {
            URI address = URI.create(process.inputReader(UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("http://127.0.0.1:"))
                    .findFirst()
                    .orElseThrow());
            assertThat(address.resolve("api/tables").toURL().openStream())
                    .hasContent("{\"tables\":[\"events\",\"sites\",\"users\"]}");
            assertThat(address.resolve("app.js").toURL().openStream()).isNotEmpty();
        } finally {
            process.destroy();
            process.onExit().join();
        }
        assertThat(Files.readString(folder.resolve("served"))).endsWith("until Ctrl-C, at\n");
        shell("PDSTORE_TOKEN=short bin/link serve db").failed(2, "at least 16");
    }

    @Test
    void passesTheExitStatusOn() throws IOException {
        shell("cd bin && JAVA_OPTS=-XX:+UseSerialGC ./link query").failed(2, "DB is missing");
    }
}
