package io.pdstore.exec.run;

import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.spool.Slice;
import io.pdstore.exec.spool.Spool;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows of a query, in order and as values. Only here are ids turned back into text, in parallel, a piece at a time. */
public final class Output {
    private static final int PIECE_ROWS = 1 << 13;
    private static final long PIECE_BYTES = 1 << 20;
    private static final int PIECES_PER_SLOT = 4;

    private final Job job;
    private final Spool spool;
    private final Waves waves;
    private final int width;
    private final long dictionaryRowBytes;
    private final ArrayDeque<List<Slice>> pieces = new ArrayDeque<>();

    public Output(Source source, Job job) {
        this.job = job;
        this.spool = new Spool(job);
        this.waves = new Waves(source, spool, job);
        this.width = source.layout().size();
        long bytes = 1;
        for (Shape shape : source.layout().shapes())
            bytes += shape.dictionary() == null ? 0 : shape.dictionary().meanBytes();
        this.dictionaryRowBytes = bytes;
    }

    boolean mayHaveMore() {
        return !pieces.isEmpty() || waves.hasNext();
    }

    /**
     * Decodes and encodes the next few pieces; none at the end.
     *
     * @param keeps whether the encoder keeps the vectors that it is given
     */
    public <T> List<T> next(Function<FlatVector[], T> encode, boolean keeps) {
        while (pieces.isEmpty() && waves.hasNext()) {
            spool.clear();
            for (List<Slice> batch : Slice.batches(waves.next(Long.MAX_VALUE))) cut(batch);
        }
        List<List<Slice>> round = new ArrayList<>();
        while (!pieces.isEmpty() && round.size() < PIECES_PER_SLOT * job.slots()) round.add(pieces.remove());
        List<@Nullable T> encoded = new ArrayList<>(Collections.<@Nullable T>nCopies(round.size(), null));
        job.forEach(round.size(), (part, slot) -> {
            Batch batch = Slice.read(round.get(part), keeps ? Scratch.UNPOOLED : slot.scratch());
            FlatVector[] columns = new FlatVector[width];
            for (int i = 0; i < width; i++) columns[i] = batch.flat(i);
            encoded.set(part, encode.apply(columns));
        });
        List<T> done = new ArrayList<>(encoded.size());
        for (T piece : encoded) done.add(piece);
        return done;
    }

    private void cut(List<Slice> batch) {
        List<Slice> piece = new ArrayList<>();
        long room = 0;
        for (Slice slice : batch) {
            long rows = Math.clamp(PIECE_BYTES / (dictionaryRowBytes + slice.bytes() / slice.count()), 1, PIECE_ROWS);
            for (int from = 0, to; from < slice.count(); from = to) {
                if (room == 0) {
                    piece = new ArrayList<>();
                    pieces.add(piece);
                    room = rows;
                }
                to = (int) Math.min(slice.count(), from + room);
                piece.add(slice.slice(from, to));
                room -= to - from;
            }
        }
    }
}
