package io.pdstore.formats.json;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.formats.batch.Source;
import io.pdstore.formats.input.Text;
import io.pdstore.formats.input.TextFile;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A file of JSON objects, one after another or in an array. */
public final class JsonSource implements Source {
    private final TextFile file;
    private final JsonShape shape;
    private boolean started;
    private @Nullable ArrayCutter array;

    public JsonSource(TextFile file, JsonShape shape) {
        this.file = file;
        this.shape = shape;
    }

    @Override
    public @Nullable Piece next(Scratch scratch) throws IOException {
        TextFile.Block block = file.next(this::cut, scratch);
        return block == null ? null : new JsonPiece(block, shape, array == null, scratch);
    }

    private int cut(byte[] data, int length, boolean isLast) throws IOException {
        if (!started) {
            int first = Text.skipWhitespace(data, 0, length);
            if (first == length) return length;
            started = true;
            if (data[first] == '[') array = new ArrayCutter();
        }
        if (array != null) return array.cut(data, length, isLast);
        return isLast ? length : lastObjectStart(data, length);
    }

    /** Inside a JSON value, a line that ends in a brace is never followed by one that starts with a brace. */
    private static int lastObjectStart(byte[] data, int length) {
        for (int start = Text.lineStart(data, 0, length); start > 0; start = Text.lineStart(data, 0, start - 1)) {
            int first = start;
            while (first < length && (data[first] == ' ' || data[first] == '\t')) first++;
            if (first == length || data[first] != '{') continue;
            int before = start - 1;
            while (before > 0 && data[before] >= 0 && data[before] <= ' ') before--;
            if (data[before] == '}') return start;
        }
        return 0;
    }

    @Override
    public long bytesRead() {
        return file.bytesRead();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
