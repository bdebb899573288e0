package io.pdstore.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.luben.zstd.util.ZstdVersion;
import io.pdstore.cli.program.Program;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.TemporaryDirectory;
import io.pdstore.exec.sql.Parser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The run from which the JVM makes its ahead-of-time cache: classes that are loaded here start loaded and linked in
 * later processes, so it touches as many kinds of query as it can. The launcher starts it once per build.
 */
final class Training {
    private static final int ROWS = 120_000;

    private Training() {}

    static void run(Path cache) throws IOException {
        // The Vector API's module is loaded late, so its classes cannot be cached.
        System.setProperty("pdstore.simd", "off");
        unpackZstd(cache.resolve("zstd"));
        exercise(ROWS, Streams.ofProcess());
    }

    /** Returns the number of commands that failed. */
    static int exercise(int rows, Streams streams) throws IOException {
        try (TemporaryDirectory work = new TemporaryDirectory();
                InputStream script = requireNonNull(Training.class.getResourceAsStream("training.sql"))) {
            String database = work.path().resolve("db").toString();
            String file = Files.writeString(
                            work.path().resolve("small.csv"), "name,amount,day\n\"é, ü\",1.5,2026-01-01\n")
                    .toString();
            List<String[]> calls = new ArrayList<>();
            calls.add(new String[] {"demo", database, "--rows", String.valueOf(rows)});
            calls.add(new String[] {"import", database, file, "--table", "small", "--partition-by", "day"});
            calls.add(new String[] {"info", database});
            for (Format format : Format.values()) {
                calls.add(new String[] {
                    "query", file, "SELECT * FROM small", "--format", format.name(), "--threads", "2", "--memory", "1g"
                });
            }
            for (String sql : Parser.split(new String(script.readAllBytes(), UTF_8))) {
                calls.add(new String[] {"query", database, sql});
                calls.add(new String[] {"query", database, sql, "--no-cache", "--timing", "--format", "table"});
            }
            int failures = 0;
            for (String[] call : calls) {
                if (Main.PROGRAM.run(streams, call) != Program.SUCCESS) failures++;
            }
            return failures;
        }
    }

    /** Left to itself, the library unpacks into a temporary file in every process. */
    private static void unpackZstd(Path target) throws IOException {
        String system = System.getProperty("os.name").startsWith("Mac") ? "darwin" : "linux";
        String name = "/" + system + "/" + System.getProperty("os.arch") + "/"
                + System.mapLibraryName("zstd-jni-" + ZstdVersion.VERSION);
        try (InputStream library = Training.class.getResourceAsStream(name)) {
            if (library != null) Files.write(target, library.readAllBytes());
        }
    }
}
