package io.pdstore.formats.parquet;

import dev.hardwood.HardwoodContext;
import dev.hardwood.InputFile;
import dev.hardwood.metadata.CompressionCodec;
import dev.hardwood.reader.ColumnReaders;
import dev.hardwood.reader.ParquetFileReader;
import dev.hardwood.schema.ColumnProjection;
import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.formats.batch.BadRow;
import io.pdstore.formats.batch.Batch;
import io.pdstore.formats.batch.InputColumn;
import io.pdstore.formats.batch.Source;
import io.pdstore.formats.input.Input;
import io.pdstore.formats.input.StoredBytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A Parquet file. Hardwood's own threads decode its pages ahead of the pieces. */
public final class ParquetSource implements Source {
    private static final Set<CompressionCodec> UNSUPPORTED = Set.of(CompressionCodec.LZO, CompressionCodec.BROTLI);

    /** Held here because a logger that nobody holds forgets its level. */
    private static final Logger HARDWOOD_LOG = Logger.getLogger("dev.hardwood");

    static {
        // It tells stderr which instructions and decompressors it uses.
        if (HARDWOOD_LOG.getLevel() == null) HARDWOOD_LOG.setLevel(Level.WARNING);
    }

    private final Input input;
    private final StoredBytes stored;
    private final HardwoodContext context;
    private @Nullable ParquetFileReader file;
    private @Nullable ColumnReaders readers;
    private List<ParquetColumn> columns = List.of();
    private long rows;
    private long rowsRead;

    public ParquetSource(Input input, int threads) throws IOException {
        this.input = input;
        this.stored = input.open();
        this.context = HardwoodContext.create(threads);
    }

    @Override
    public @Nullable Piece next(Scratch scratch) throws IOException {
        try {
            if (file == null) {
                open();
                if (rows == 0)
                    return piece(0, columns.stream().map(ParquetColumn::empty).toList(), scratch);
            }
            if (readers == null || !readers.nextBatch()) {
                if (rowsRead != rows)
                    throw new IOException("it has " + rowsRead + " rows where its footer says " + rows);
                return null;
            }
            List<ParquetColumn.Decoded> decoded = new ArrayList<>();
            for (ParquetColumn column : columns) decoded.add(column.take(readers.getColumnReader(decoded.size())));
            return piece(readers.getRecordCount(), decoded, scratch);
        } catch (PdStoreException e) {
            throw new IOException(e.getMessage(), e);
        } catch (RuntimeException e) {
            throw damaged(e);
        }
    }

    /** Hardwood has no exception of its own for bad input. */
    private static IOException damaged(RuntimeException e) {
        return new IOException(
                "it is damaged, or uses a Parquet feature that is not supported (" + e.getMessage() + ")", e);
    }

    private void open() throws IOException {
        file = ParquetFileReader.open(new MappedFile(input, stored), context);
        for (var group : file.getFileMetaData().rowGroups()) {
            rows += group.numRows();
            for (var chunk : group.columns()) {
                if (UNSUPPORTED.contains(chunk.metaData().codec())) {
                    throw new IOException(
                            chunk.metaData().codec() + " compression is not supported; write it with Snappy or Zstd");
                }
            }
        }
        columns = ParquetColumn.allOf(file.getFileSchema());
        if (rows == 0) return;
        readers = file.buildColumnReaders(ColumnProjection.all())
                .batchSize(Batch.maxRows(columns.size()))
                .build();
    }

    private Piece piece(int count, List<ParquetColumn.Decoded> decoded, Scratch scratch) {
        long first = rowsRead + 1;
        rowsRead += count;
        Batch.Origin origin =
                (row, problem) -> new BadRow(first + row, () -> input.name() + ", row " + (first + row), problem, null);
        return sink -> {
            List<InputColumn> converted = new ArrayList<>();
            try {
                for (ParquetColumn.Decoded column : decoded) converted.add(column.convert(scratch, sink::note));
            } catch (RuntimeException e) {
                String problem = (e instanceof PdStoreException ? e : damaged(e)).getMessage();
                throw new PdStoreException("Cannot import " + input.name() + ": " + problem, e);
            }
            sink.accept(new Batch(count, converted, origin));
        };
    }

    @Override
    public long bytesRead() {
        return rows == 0 ? 0 : (long) (input.size() * ((double) rowsRead / rows));
    }

    @Override
    public void close() throws IOException {
        try (stored;
                context) {
            if (readers != null) readers.close();
            if (file != null) file.close();
        }
    }

    /** Maps range by range, since a buffer cannot span a file of more than 2 GB. */
    private record MappedFile(Input input, StoredBytes stored) implements InputFile {
        @Override
        public void open() {}

        @Override
        public ByteBuffer readRange(long offset, int length) throws IOException {
            // Where a page claims to be longer than its column, Hardwood would ask for nothing over and over.
            if (length <= 0 || offset < 0 || offset > input.size() - length) {
                throw new IOException("it is damaged: a part of it points outside its bounds");
            }
            return stored.map(offset, length);
        }

        @Override
        public long length() {
            return input.size();
        }

        @Override
        public String name() {
            return input.name();
        }

        @Override
        public void close() {}
    }
}
