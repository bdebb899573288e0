package io.pdstore.formats.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.Result;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.function.Function;

/** The text before and between the batches of a result. */
record Document(ByteBuffer opening, String separator) {
    private record Batch(ByteBuffer text, int rows) {}

    static ByteBuffer utf8(String text) {
        return ByteBuffer.wrap(text.getBytes(UTF_8));
    }

    long write(Result result, Function<FlatVector[], ByteBuffer> encode, Consumer<ByteBuffer> out) {
        long[] rows = {0};
        result.forEachBatch(vectors -> new Batch(encode.apply(vectors), vectors[0].count()), batch -> {
            if (batch.rows == 0) return;
            out.accept(rows[0] == 0 ? opening : utf8(separator));
            out.accept(batch.text);
            rows[0] += batch.rows;
        });
        if (rows[0] == 0) out.accept(opening);
        return rows[0];
    }

    /** A guess at the size of a batch's text, so that its buffer seldom has to grow. */
    static int expectedBytes(FlatVector[] vectors) {
        long bytes = 0;
        for (FlatVector vector : vectors) {
            bytes += 12L * vector.count();
            if (!(vector instanceof BytesVector text)) continue;
            for (int row = 0; row < text.count(); row++) bytes += text.length(row);
        }
        return (int) Math.min(bytes, 1 << 28);
    }
}
