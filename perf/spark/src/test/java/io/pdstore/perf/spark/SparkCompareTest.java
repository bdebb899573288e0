package io.pdstore.perf.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.cli.program.Streams;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class SparkCompareTest {
    @Test
    void checksAnswersAndCountsShuffledBytes() {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(text, true, UTF_8);
        Streams streams = new Streams(InputStream.nullInputStream(), out, out, false, false, false, 0);
        int status =
                SparkCompare.PROGRAM.run(streams, "spark weblog drill --only days --rows 2000 --passes 1".split(" "));
        assertThat(text.toString(UTF_8)).containsPattern("; 0 of \\d+ wrong").containsPattern("[1-9][0-9.]* [kK]?B");
        assertThat(status).isZero();
    }
}
