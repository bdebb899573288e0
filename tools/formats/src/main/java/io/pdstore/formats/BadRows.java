package io.pdstore.formats;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.PdStoreException;
import io.pdstore.formats.batch.BadRow;
import io.pdstore.formats.input.Text;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Saves the rows that one pass skips, as they were written and in their order. The file is made for the first of them,
 * never replaces another, and is removed again unless it is kept. Thread-safe.
 */
final class BadRows implements AutoCloseable {
    private final Path file;
    private final Map<Long, List<BadRow>> waiting = new HashMap<>();
    private long nextPiece;
    private long count;
    private @Nullable OutputStream out;
    private @Nullable BadRow first;
    private boolean kept;

    BadRows(Path file) {
        this.file = file;
    }

    /** Every piece must be reported once, also one without bad rows. */
    synchronized void add(long piece, List<BadRow> rows) {
        waiting.put(
                piece,
                rows.stream().sorted(Comparator.comparingLong(BadRow::position)).toList());
        for (List<BadRow> due; (due = waiting.remove(nextPiece)) != null; nextPiece++) due.forEach(this::write);
    }

    private void write(BadRow row) {
        byte[] text = requireNonNull(row.text());
        try {
            if (out == null) {
                out = new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.CREATE_NEW));
                first = row;
            }
            out.write(text);
            if (text.length == 0 || !Text.isLineEnd(text[text.length - 1])) out.write('\n');
            count++;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    synchronized long count() {
        return count;
    }

    /** To be called before the table is committed, so that a full disk cannot lose the rows. */
    synchronized void flush() {
        try {
            if (out != null) out.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    synchronized void keep(Consumer<String> notes) {
        kept = true;
        if (first != null) {
            notes.accept("Skipped " + count + " bad row(s) and saved them in " + file + ". The first is "
                    + first.place().get() + ": " + first.problem());
        }
    }

    @Override
    public synchronized void close() {
        if (kept || out == null) return;
        try (OutputStream _ = out) {
            Files.delete(file);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private PdStoreException failure(IOException cause) {
        String reason = cause instanceof FileAlreadyExistsException ? "it exists already" : cause.toString();
        return new PdStoreException(
                "Cannot save bad rows in " + file + ": " + reason + ". Give --skip-bad-rows another file", cause);
    }
}
