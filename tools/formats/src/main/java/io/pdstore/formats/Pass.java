package io.pdstore.formats;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.formats.batch.Source;
import io.pdstore.formats.input.Input;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads inputs once on all threads. The threads take pieces in turn and number them, so the order of rows is known
 * and, of several faults, the first in the input is the one reported.
 */
final class Pass {
    /** Does with the pieces whatever the pass is for. Called by many threads at once. */
    interface Handler {
        void handle(long number, Source.Piece piece, Scratch scratch);
    }

    private final Readers readers;
    private final List<Input> inputs;
    private final long piecesPerInput;
    private final Consumer<String> notes;
    private int inputIndex;
    private @Nullable Source source;
    private long piecesOfInput;
    private long pieces;
    private long bytesBefore;
    private volatile long bytesRead;
    private @Nullable Throwable failure;
    private long failedPiece = Long.MAX_VALUE;

    Pass(Readers readers, List<Input> inputs, long piecesPerInput, Consumer<String> notes) {
        this.readers = readers;
        this.inputs = inputs;
        this.piecesPerInput = piecesPerInput;
        this.notes = notes;
    }

    long bytesRead() {
        return bytesRead;
    }

    void run(int threads, Handler handler) {
        List<CompletableFuture<Void>> helpers = new ArrayList<>();
        for (int i = 1; i < threads; i++) {
            helpers.add(CompletableFuture.runAsync(
                    () -> work(handler), Thread.ofPlatform().name("pdstore-import-" + i)::start));
        }
        work(handler);
        helpers.forEach(CompletableFuture::join);
        finish();
    }

    private void work(Handler handler) {
        Scratch scratch = new Scratch();
        long number = 0;
        try {
            while (true) {
                Source.Piece piece;
                synchronized (this) {
                    number = pieces++;
                    piece = failure == null ? next(number, scratch) : null;
                }
                if (piece == null) return;
                handler.handle(number, piece, scratch);
                scratch.release(0);
            }
        } catch (RuntimeException | Error e) {
            fail(number, e);
        }
    }

    private Source.@Nullable Piece next(long number, Scratch scratch) {
        for (; inputIndex < inputs.size(); inputIndex++) {
            Input input = inputs.get(inputIndex);
            try {
                if (source == null) source = readers.open(input);
                Source.Piece piece = piecesOfInput < piecesPerInput ? source.next(scratch) : null;
                bytesRead = bytesBefore + source.bytesRead();
                if (piece != null) {
                    piecesOfInput++;
                    return piece;
                }
                if (piecesOfInput == 0) notes.accept(input.name() + " is empty");
                closeSource();
                piecesOfInput = 0;
                bytesBefore += input.size();
            } catch (IOException e) {
                fail(number, Readers.unreadable(input.name(), e));
                return null;
            }
        }
        return null;
    }

    private synchronized void fail(long number, Throwable cause) {
        if (number >= failedPiece) return;
        failedPiece = number;
        failure = cause;
    }

    private synchronized void finish() {
        try {
            closeSource();
        } catch (IOException e) {
            requireNonNull(failure, "A source is left open only by a failure").addSuppressed(e);
        }
        if (failure instanceof RuntimeException exception) throw exception;
        if (failure instanceof Error error) throw error;
    }

    private void closeSource() throws IOException {
        try (Source _ = source) {
            source = null;
        }
    }
}
