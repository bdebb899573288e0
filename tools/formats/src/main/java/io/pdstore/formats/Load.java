package io.pdstore.formats;

import io.pdstore.codec.PdStoreException;
import io.pdstore.formats.infer.Inference;
import io.pdstore.formats.infer.Schema;
import io.pdstore.formats.input.Input;
import io.pdstore.storage.TableWriter;
import io.pdstore.storage.WriteSummary;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One import. It guesses the schema from the start of the inputs and writes under that guess, which usually holds.
 * If a later value does not fit, that write is abandoned and the next has the schema of all rows.
 */
record Load(
        List<Input> inputs,
        Readers readers,
        Inference inference,
        Destination destination,
        @Nullable Path badRowFile,
        ImportProgress progress,
        Notes notes) {
    private static final int SURVEYED_INPUTS = 16;
    private static final int SURVEYED_PIECES = 8;
    private static final int MAX_ATTEMPTS = 30;

    ImportSummary run() {
        destination.declareColumns(inference);
        do {
            survey();
        } while (withdrawColumns());
        // Every attempt that fails has ruled something out, unless the input is being changed.
        for (int attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
            ImportSummary summary = attempt(inference.schema());
            if (summary != null) return summary;
        }
        throw new PdStoreException("The input keeps changing while it is being imported; import a copy of it");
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

    /** Returns whether the last pass must be repeated, whatever the schema says. */
    private boolean withdrawColumns() {
        boolean incomplete = readers.json().withdrawColumns(inference::forget);
        destination.declareColumns(inference);
        return incomplete;
    }

    /** Returns null if the schema turns out to be wrong. */
    private @Nullable ImportSummary attempt(Schema schema) {
        try (BadRows badRows = badRowFile == null ? null : new BadRows(badRowFile);
                TableWriter writer = schema.fields().isEmpty() ? null : destination.open(schema.fields())) {
            Attempt attempt = new Attempt(
                    inference, schema, writer == null ? null : writer::append, badRows != null, badRows, notes);
            readAll(attempt);
            boolean incomplete = withdrawColumns();
            Schema confirmed = inference.schema();
            if (confirmed.fields().isEmpty()) {
                throw new PdStoreException(
                        "There is nothing to import: " + inputs.getFirst().name() + " has no columns");
            }
            if (writer == null || incomplete || !attempt.wroteAll() || !confirmed.agreesWith(schema)) return null;

            inference.checkNamedColumns();
            confirmed.notes().forEach(notes::add);
            destination.checkChanges(schema.fields(), inference, notes::add);
            if (badRows != null) badRows.flush();
            WriteSummary written = writer.commit();
            if (badRows != null) badRows.keep(notes::add);
            return new ImportSummary(
                    destination.table(),
                    written.rows(),
                    badRows == null ? 0 : badRows.count(),
                    written.schema(),
                    written.partitionKeys(),
                    inputBytes(),
                    written.bytes(),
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
