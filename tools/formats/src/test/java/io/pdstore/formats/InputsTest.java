package io.pdstore.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import io.pdstore.codec.PdStoreException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class InputsTest extends ImportFixture {
    private static final List<String> TWO_ROWS = List.of("a BIGINT", "1", "2");

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    private static byte[] zstd(String text) {
        return Zstd.compress(text.getBytes(UTF_8));
    }

    private static byte[] join(byte[] first, byte[] second) {
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }

    private List<String> loadBytes(String name, byte[] content) {
        return load(List.of(write(name, content).toString()), _ -> {});
    }

    @Test
    void readsConcatenatedGzipAndZstd() throws IOException {
        assertThat(loadBytes("t.csv.gz", join(gzip("a\n1\n"), gzip("2\n")))).isEqualTo(TWO_ROWS);
        assertThat(loadBytes("unnamed", join(zstd("{\"a\":1}\n"), zstd("{\"a\":2}\n"))))
                .isEqualTo(TWO_ROWS);
    }

    @Test
    void compressedFilesThatAreCutOffAreRefused() throws IOException {
        for (List<byte[]> parts : List.of(List.of(gzip("a\n1\n"), gzip("2\n")), List.of(zstd("a\n1\n"), zstd("2\n")))) {
            for (int length = 1; length < parts.getLast().length; length++) {
                byte[] cut = join(parts.getFirst(), Arrays.copyOf(parts.getLast(), length));
                assertThatThrownBy(() -> loadBytes("t.csv", cut), "%d bytes", length)
                        .isInstanceOf(PdStoreException.class)
                        .hasMessageContaining("t.csv");
            }
        }
    }

    @Test
    void standardInputCanBeReadTwice() {
        byte[] text = ("a\n" + "1\n".repeat(500) + "x\n").getBytes(UTF_8);
        List<String> rows = load(
                List.of("-"),
                importer ->
                        importer.standardInput(new ByteArrayInputStream(text)).blockBytes(16));
        assertThat(rows).hasSize(502).containsOnly("a VARCHAR", "1", "x");
    }

    @Test
    void filesOfAFolderUniteByName() {
        write("logs/1.csv", "id,Name\n1,a\n");
        write("logs/2/day.csv", "name;price;id\nb;1,5;2\n");
        write("logs/3.jsonl", "{\"id\":3,\"price\":2}");
        write("logs/4.csv", "");
        write("logs/README.md", "About");
        write("logs/.hidden.csv", "x\n1\n");
        assertThat(load(List.of(folder + "/logs"), _ -> {}))
                .containsExactly("id BIGINT|Name VARCHAR|price DOUBLE", "1|a|<null>", "2|b|1.5", "3|<null>|2.0");
        assertThat(String.join("\n", summary.notes())).contains("README.md", "4.csv is empty");
    }

    @Test
    void aListInOneFileAndAValueInAnotherBecomeText() {
        List<String> files = List.of(
                write("1.csv", "a\n007\n").toString(),
                write("2.json", "{\"a\":[1,2]}").toString());
        assertThat(load(files, _ -> {})).containsExactly("a VARCHAR", "007", "[1, 2]");
    }

    @Test
    void expandsGlobsAndReadsEachFileOnce() {
        Path first = write("logs/1.csv", "a\n1\n");
        write("logs/deep/2.csv", "a\n2\n");
        write("logs/3.tsv", "a\n3\n");
        assertThat(load(List.of(folder + "/logs/**/*.csv", first.toString()), _ -> {}))
                .isEqualTo(TWO_ROWS);
        assertThat(load(List.of(folder + "/l*/*.tsv"), _ -> {})).containsExactly("a BIGINT", "3");
        assertThatThrownBy(() -> load(List.of(folder + "/*.json"), _ -> {})).hasMessageContaining("No file matches");
        assertThatThrownBy(() -> load(List.of(folder + "/x.csv"), _ -> {})).hasMessageContaining("no file or folder");
    }

    @Test
    void namesTheTableAfterTheInput() {
        assertThat(Stream.of("a/events.CSV.gz", "web-logs (2).json", "2024.csv", "logs/*.csv", "-")
                        .map(Importer::defaultTable))
                .containsExactly("events", "web_logs_2", "t_2024", "logs", "stdin");
    }

    @Test
    void reportsProgressUpToTheEnd() {
        List<List<Long>> updates = new ArrayList<>();
        load(
                "t.csv",
                "a\n" + "1\n".repeat(99),
                importer -> importer.blockBytes(16)
                        .progress((done, total, rows) -> updates.add(List.of(done, total, rows))));
        assertThat(updates).hasSizeGreaterThan(5).last().isEqualTo(List.of(200L, 200L, 99L));
    }
}
