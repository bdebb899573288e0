package io.pdstore.formats;

import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.formats.batch.BadRow;
import io.pdstore.formats.batch.Batch;
import io.pdstore.formats.batch.InputColumn;
import io.pdstore.formats.batch.Source;
import io.pdstore.formats.infer.Inference;
import io.pdstore.formats.infer.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One pass that writes rows under a schema guessed so far. At the first batch that does not fit it stops writing, and
 * only gathers evidence from the rest, so that the next attempt has the final schema. Thread-safe.
 */
final class Attempt implements Pass.Handler {
    /** Takes the converted batches; their sequence numbers rise with their place in the input. */
    interface Output {
        void append(long sequence, FlatVector[] columns);
    }

    private static final int BATCH_BITS = 20;

    private final Inference inference;
    private final Schema schema;
    private final @Nullable BadRows badRows;
    private final boolean skipsBadRows;
    private final Notes notes;
    private final LongAdder rows = new LongAdder();
    private volatile @Nullable Output output;

    /** Without an output it only gathers evidence, and without {@code badRows} those skipped are not saved. */
    Attempt(
            Inference inference,
            Schema schema,
            @Nullable Output output,
            boolean skipsBadRows,
            @Nullable BadRows badRows,
            Notes notes) {
        this.inference = inference;
        this.schema = schema;
        this.output = output;
        this.skipsBadRows = skipsBadRows;
        this.badRows = badRows;
        this.notes = notes;
    }

    boolean wroteAll() {
        return output != null;
    }

    long rows() {
        return rows.sum();
    }

    @Override
    public void handle(long number, Source.Piece piece, Scratch scratch) {
        PieceSink sink = new PieceSink(number << BATCH_BITS, scratch);
        piece.read(sink);
        if (badRows != null) badRows.add(number, sink.skipped);
    }

    private final class PieceSink implements Source.Sink {
        private final List<BadRow> skipped = new ArrayList<>();
        private final Scratch scratch;
        private long sequence;

        PieceSink(long sequence, Scratch scratch) {
            this.sequence = sequence;
            this.scratch = scratch;
        }

        @Override
        public void accept(Batch batch) {
            Output writer = output;
            if (writer != null && write(batch, writer)) return;
            output = null;
            for (InputColumn column : batch.columns()) inference.observe(column, scratch);
            rows.add(batch.rows());
        }

        private boolean write(Batch batch, Output writer) {
            boolean news = false;
            for (InputColumn column : batch.columns()) {
                if (schema.isUndecided(column)) news |= inference.observe(column, scratch);
            }
            if (news && !inference.schema().agreesWith(schema)) return false;

            TreeMap<Integer, String> misfits = new TreeMap<>();
            FlatVector[] columns = schema.convert(batch, scratch, misfits::putIfAbsent);
            if (columns == null) return false;
            if (!misfits.isEmpty()) {
                misfits.forEach((row, problem) -> reject(batch.origin().badRow(row, problem)));
                int[] good = IntStream.range(0, batch.rows())
                        .filter(row -> !misfits.containsKey(row))
                        .toArray();
                Arrays.setAll(columns, i -> columns[i].take(good, good.length, scratch));
            }
            int count = batch.rows() - misfits.size();
            if (count > 0 && columns.length > 0) writer.append(sequence++, columns);
            rows.add(count);
            return true;
        }

        @Override
        public boolean skipsBadRows() {
            return skipsBadRows;
        }

        @Override
        public void reject(BadRow row) {
            if (!skipsBadRows || row.text() == null) throw row.toException();
            skipped.add(row);
        }

        @Override
        public void note(String note) {
            notes.add(note);
        }
    }
}
