package io.pdstore.formats.csv;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.formats.batch.Limits;
import io.pdstore.formats.batch.Source;
import io.pdstore.formats.input.Text;
import io.pdstore.formats.input.TextFile;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A file of delimited text. */
public final class CsvSource implements Source {
    private final TextFile file;
    private final CsvOptions options;
    private final boolean tabsByName;
    private @Nullable Layout layout;

    public CsvSource(TextFile file, CsvOptions options, boolean tabsByName) {
        this.file = file;
        this.options = options;
        this.tabsByName = tabsByName;
    }

    @Override
    public @Nullable Piece next(Scratch scratch) throws IOException {
        TextFile.Block block = file.next(this::cut, scratch);
        if (block == null || layout == null) return null;
        return new CsvPiece(block, layout, options.nullMarker(), scratch);
    }

    private int cut(byte[] data, int length, boolean isLast) {
        boolean isFirst = layout == null;
        if (layout == null) layout = sniff(data, length, isLast);
        if (layout == null) return 0;
        if (isLast) return length;
        int cut = layout.dialect().wholeRows(data, length);
        // Empty rows wait for the next block, since they are dropped if nothing else follows.
        if (cut > 0) cut = CsvPiece.withoutEmptyRows(layout.dialect(), data, cut);
        if (!isFirst || (cut > 0 && cut >= layout.dataStart())) return cut;
        layout = null;
        return 0;
    }

    private @Nullable Layout sniff(byte[] data, int length, boolean isLast) {
        int wholeLines = isLast ? length : Text.lineStart(data, 0, length);
        boolean tooFewLines = Text.nextLine(data, Text.nextLine(data, 0, wholeLines), wholeLines) == wholeLines;
        if (tooFewLines && !isLast && length < Limits.ROW_BYTES) return null;
        return Layout.of(file.name(), data, wholeLines, options, tabsByName);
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
