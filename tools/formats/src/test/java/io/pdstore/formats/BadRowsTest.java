package io.pdstore.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BadRowsTest extends ImportFixture {
    @Test
    void savesDelimitedRowsAsWrittenAndInOrder() {
        Path saved = folder.resolve("bad.csv");
        String bad = "short\r\nx,\"a \"\"b\"\"\"\n1,2,3\n";
        List<String> rows = load(
                "t.csv",
                "n,s\n" + ("1,a\n" + bad).repeat(50) + "2,\"open",
                importer -> importer.types("n=BIGINT").skipBadRows(saved).blockBytes(64));
        assertThat(rows).hasSize(51).containsOnly("n BIGINT|s VARCHAR", "1|a");
        assertThat(saved).hasContent(bad.repeat(50) + "2,\"open\n");
        assertThat(summary.skippedRows()).isEqualTo(151);
        assertThat(summary.notes()).singleElement().asString().contains("bad.csv", "line 3");
    }

    @Test
    void aBrokenJsonLineCostsOnlyItself() {
        Path saved = folder.resolve("bad.jsonl");
        String text = "{\"a\":1}\n{\"a\":2,\"b\":\n{\"a\":3}\nnoise\n{\"a\":4}\n";
        assertThat(load("t.jsonl", text, importer -> importer.skipBadRows(saved)))
                .containsExactly("a BIGINT", "1", "3", "4");
        assertThat(saved).hasContent("{\"a\":2,\"b\":\nnoise\n");
    }

    @Test
    void savesEachRowOnceWhenALateValueChangesTheSchema() {
        Path saved = folder.resolve("bad.csv");
        load(
                "t.csv",
                "a,b\n1,2\nshort\n" + "1,2\n".repeat(500) + "x,2\n",
                importer -> importer.skipBadRows(saved).blockBytes(32));
        assertThat(summary.rows()).isEqualTo(502);
        assertThat(saved).hasContent("short\n");
    }

    @Test
    void neverReplacesAFile() {
        Path input = folder.resolve("t.csv");
        assertThatThrownBy(() -> load("t.csv", "a,b\n1,2\n3\n", importer -> importer.skipBadRows(input)))
                .hasMessageContaining("exists already");
        assertThat(input).hasContent("a,b\n1,2\n3\n");
    }

    @Test
    void aFailedImportLeavesTheTableAsItWas() {
        List<String> before = csv("a,b\n1,2\n");
        String text = "a,b\n" + "3,4\n".repeat(1000) + "first\n" + "3,4\nlater\n".repeat(100);
        assertThatThrownBy(() -> load("t.csv", text, importer -> importer.blockBytes(32)))
                .hasMessageContaining("line 1002:");
        assertThat(rows()).isEqualTo(before);
    }

    @Test
    void inputPastALimitIsRefused() {
        assertThatThrownBy(() -> csv("c,".repeat(20_001) + "\n")).hasMessageContaining("more than 20000 columns");
        String keys = IntStream.range(0, 200_000)
                .mapToObj(i -> "{\"k" + i + "\":1}\n")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> load("t.jsonl", keys)).hasMessageContaining("more than 20000 columns");
        String sparse =
                IntStream.range(0, 500).mapToObj(i -> "{\"k" + i + "\":1}").collect(Collectors.joining(","));
        assertThatThrownBy(() -> load("t.jsonl", "{\"a\":[" + "{},".repeat(100_000) + sparse + "]}"))
                .hasMessageContaining("stay parallel");
        assertThatThrownBy(() -> csv("a,b\n1,2\n3,\"" + "x".repeat(65 << 20)))
                .hasMessageContainingAll("line 3", "longer than 64 MB");
    }
}
