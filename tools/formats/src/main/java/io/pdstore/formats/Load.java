package io.pdstore.formats;

import io.pdstore.codec.PdStoreException;
import io.pdstore.formats.infer.Inference;
import io.pdstore.formats.infer.Schema;
import io.pdstore.formats.input.Input;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One import. It guesses the schema from the start of the inputs and writes under that guess, which usually holds.
 * If a later value does not fit, that write is abandoned and the next has the schema of all rows.
 */
record Load(List<Input> inputs, Readers readers, Inference inference, @Nullable Path badRowFile, ImportProgress progress, Notes notes) {
    private static final int SURVEYED_INPUTS = 16;
    private static final int SURVEYED_PIECES = 8;

    ImportSummary into(Destination destination) {
        destination.declareColumns(inference);
        survey();
        Schema schema = currentSchema();
        while (true) {
            ImportSummary summary = attempt(schema, destination);
            if (summary != null) return summary;
            Schema wider = currentSchema();
            if (wider.agreesWith(schema)) throw new PdStoreException("The input changed while it was being imported; try again");
            schema = wider;
        }
    }

    /** On one thread, which puts the columns in the order of the input. */
    private void survey() {
        int count = Math.min(inputs.size(), SURVEYED_INPUTS);
        List<Input> spread = IntStream.range(0, count)
                .mapToObj(i -> inputs.get((int) ((long) i * (inputs.size() - 1) / Math.max(1, count - 1))))
                .toList();
        Attempt survey = new Attempt(inference, inference.schema(), null, badRowFile != null, null, notes);
        new Pass(readers, spread, Math.max(1, SURVEYED_PIECES / count), notes::add).run(1, survey);
    }

    private Schema currentSchema() {
        readers.json().forEachWithdrawn(inference::forget);
        return inference.schema();
    }

    /** Returns null if the schema turns out to be wrong. */
    private @Nullable ImportSummary attempt(Schema schema, Destination destination) {
        try (BadRows badRows = badRowFile == null ? null : new BadRows(badRowFile);
                TableWriter writer = schema.fields().isEmpty() ? null : destination.open(schema.fields())) {
            Attempt attempt = new Attempt(inference, schema, writer, badRows != null, badRows, notes);
            readAll(attempt);
            Schema confirmed = currentSchema();
            if (confirmed.fields().isEmpty()) {
                throw new PdStoreException("There is nothing to import: " + inputs.getFirst().name() + " has no columns");
            }
            if (writer == null || !attempt.wroteAll() || !confirmed.agreesWith(schema)) return null;

            inference.checkNamedColumns();
            confirmed.notes().forEach(notes::add);
            destination.checkChanges(schema.fields(), inference, notes::add);
            if (badRows != null) badRows.flush();
            Table table = writer.commit();
            if (badRows != null) badRows.keep(notes::add);
            return new ImportSummary(
                    table.name(),
                    attempt.rows(),
                    badRows == null ? 0 : badRows.count(),
                    table.fields(),
                    table.partitionKeys(),
                    inputBytes(),
                    table.storedBytes(),
                    notes.toList());
        }
    }

    private void readAll(Attempt attempt) {
        long total = inputBytes();
        Pass pass = new Pass(readers, inputs, Long.MAX_VALUE, notes::add);
        pass.run(readers.threads(), (number, piece, scratch) -> {
            attempt.handle(number, piece, scratch);
            synchronized (attempt) {
                progress.update(pass.bytesRead(), total, attempt.rows());
            }
        });
    }

    private long inputBytes() {
        return inputs.stream().mapToLong(Input::size).sum();
    }
}
