package io.pdstore.storage.column;

import io.pdstore.storage.dictionary.StoredDictionary;
import io.pdstore.storage.file.Extent;
import io.pdstore.storage.file.FileKind;
import io.pdstore.storage.file.FileRef;
import io.pdstore.storage.file.OutputFile;
import io.pdstore.storage.work.Workers;
import io.pdstore.storage.work.Workshop;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes columns to a new index file and a new data file. Thread-safe. */
public final class ColumnWriter implements AutoCloseable {
    /** So many chunks of a column lie side by side, whatever other threads write meanwhile. */
    private static final int CHUNKS_AT_ONCE = 16;

    private final Workers workers;
    private final OutputFile index;
    private final OutputFile data;
    private final Set<Long> usedFiles = ConcurrentHashMap.newKeySet();

    public ColumnWriter(Workshop workshop) {
        this.workers = workshop.workers();
        this.index = workshop.create(FileKind.INDEX);
        try {
            this.data = workshop.create(FileKind.DATA);
        } catch (RuntimeException e) {
            index.close();
            throw e;
        }
    }

    public OutputFile index() {
        return index;
    }

    /** Encodes and writes chunks in parallel. */
    public List<ChunkEntry> writeChunks(int count, Workers.Producer<EncodedChunk> encoder) {
        return writeChunks(count, encoder, data);
    }

    /** Writes a whole column that is to last no longer than the index file, and returns where its header lies. */
    public Extent writeIntoIndex(StoredDictionary dictionary, int chunkCount, Workers.Producer<EncodedChunk> encoder) {
        return writeHeader(dictionary, Extent.NONE, writeChunks(chunkCount, encoder, index));
    }

    private List<ChunkEntry> writeChunks(int count, Workers.Producer<EncodedChunk> encoder, OutputFile elementFile) {
        List<List<ChunkEntry>> groups = workers.map(Math.ceilDiv(count, CHUNKS_AT_ONCE), (group, scratch) -> {
            List<EncodedChunk> chunks = new ArrayList<>();
            for (int chunk = group * CHUNKS_AT_ONCE; chunk < count && chunks.size() < CHUNKS_AT_ONCE; chunk++) {
                int mark = scratch.mark();
                chunks.add(encoder.produce(chunk, scratch));
                scratch.release(mark);
            }
            return write(chunks, elementFile);
        });
        return groups.stream().flatMap(List::stream).toList();
    }

    private List<ChunkEntry> write(List<EncodedChunk> chunks, OutputFile elementFile) {
        List<Extent> elements =
                elementFile.append(chunks.stream().map(EncodedChunk::elements).toList());
        List<Extent> dictionaries =
                index.append(chunks.stream().map(EncodedChunk::dictionary).toList());
        return IntStream.range(0, chunks.size())
                .mapToObj(i -> chunks.get(i)
                        .entry()
                        .withElements(elementFile.id(), elements.get(i))
                        .withDictionary(dictionaries.get(i)))
                .toList();
    }

    public Extent writeHeader(StoredDictionary dictionary, Extent valueCounts, List<ChunkEntry> chunks) {
        for (ChunkEntry chunk : chunks) usedFiles.add(chunk.dataFile());
        return ColumnHeader.write(dictionary, valueCounts, chunks, index);
    }

    /** Of the given data files and the new one, those that the written headers refer to. */
    public List<FileRef> dataFiles(List<FileRef> earlier) {
        return Stream.concat(earlier.stream(), Stream.of(data.ref()))
                .filter(file -> usedFiles.contains(file.id()))
                .toList();
    }

    @Override
    public void close() {
        try (index) {
            data.close();
        }
    }
}
