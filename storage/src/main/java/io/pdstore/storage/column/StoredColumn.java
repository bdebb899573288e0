package io.pdstore.storage.column;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.block.IntBlock;
import io.pdstore.codec.trie.Trie;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.storage.Column;
import io.pdstore.storage.dictionary.DictionaryKind;
import io.pdstore.storage.dictionary.SortedDictionary;
import io.pdstore.storage.dictionary.StoredDictionary;
import io.pdstore.storage.file.Extent;
import io.pdstore.storage.file.MappedFile;
import io.pdstore.storage.file.OutputFile;
import java.lang.foreign.MemorySegment;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a column from mapped files. What it opens on first use is immutable and kept without a lock: threads that race
 * merely open it twice.
 */
public abstract sealed class StoredColumn implements Column permits IdColumn, PlainColumn {
    private static final int SAMPLED_CHUNKS = 256;

    final ColumnHeader header;
    final ColumnFiles files;
    final int[] chunkRows;
    private final Field field;
    private final StoredDictionary stored;
    private volatile long knownBytes;

    StoredColumn(Field field, ColumnHeader header, int[] chunkRows, ColumnFiles files) {
        this.field = field;
        this.header = header;
        this.chunkRows = chunkRows;
        this.files = files;
        this.stored = header.dictionary();
    }

    public static StoredColumn open(Field field, Extent extent, int[] chunkRows, ColumnFiles files) {
        ColumnHeader header = new ColumnHeader(files.index().readWords(extent), chunkRows.length);
        return header.dictionary().kind() == DictionaryKind.PLAIN
                ? new PlainColumn(field, header, chunkRows, files)
                : new IdColumn(field, header, chunkRows, files);
    }

    public StoredDictionary storedDictionary() {
        return stored;
    }

    public StoredDictionary copyDictionary(OutputFile index) {
        return stored.copy(files.index(), index);
    }

    /** The same elements under other global ids, which must be in the same order. */
    public abstract EncodedChunk renumber(int chunk, IntUnaryOperator newIds, Scratch scratch);

    /** Null if none are stored. */
    public @Nullable ValueCounts valueCounts() {
        return null;
    }

    public Vector readAll(int chunk, Scratch scratch) {
        return read(chunk, Selection.all(chunkRows[chunk]), scratch);
    }

    /** The verified elements of a chunk that has some. */
    final MemorySegment openElements(int chunk) {
        ChunkEntry entry = header.chunk(chunk);
        MappedFile file = requireNonNull(files.byId().get(entry.dataFile()));
        file.verify(entry.elements());
        return file.bytes().asSlice(entry.elements().offset(), entry.elements().length());
    }

    public void verify() {
        if (dictionary() instanceof Trie trie) trie.verify();
        if (dictionary() instanceof SortedDictionary sorted) sorted.verify();
        ValueCounts counted = valueCounts();
        if (counted != null) counted.counts().verify();
        for (int chunk = 0; chunk < chunkRows.length; chunk++) {
            if (header.hasElements(chunk)) openElements(chunk);
            files.index().verify(header.chunk(chunk).dictionary());
        }
    }

    @Override
    public final Field field() {
        return field;
    }

    @Override
    public final long nullCount() {
        return header.nullCount();
    }

    @Override
    public final long distinctCount() {
        return stored.distinctCount();
    }

    @Override
    public final boolean isDistinctCountExact() {
        return stored.isDistinctCountExact();
    }

    @Override
    public final long bytes() {
        if (knownBytes != 0) return knownBytes;
        long bytes = header.bytes() + stored.bytes();
        for (int chunk = 0; chunk < chunkRows.length; chunk++) {
            ChunkEntry entry = header.chunk(chunk);
            bytes += entry.elements().length() + entry.dictionary().length();
        }
        knownBytes = bytes;
        return bytes;
    }

    @Override
    public final List<String> encodings() {
        Set<IntBlock.Layout> layouts = EnumSet.noneOf(IntBlock.Layout.class);
        for (int chunk = 0; chunk < chunkRows.length; chunk += Math.ceilDiv(chunkRows.length, SAMPLED_CHUNKS)) {
            layouts.add(header.hasElements(chunk) ? layout(chunk) : IntBlock.Layout.CONSTANT);
        }
        return Stream.<Enum<?>>concat(Stream.of(stored.kind()), layouts.stream())
                .map(encoding -> encoding.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    abstract IntBlock.Layout layout(int chunk);

    @Override
    public final int chunkCount() {
        return chunkRows.length;
    }

    @Override
    public final boolean hasNulls(int chunk) {
        return header.nulls(chunk) > 0;
    }

    @Override
    public final long min(int chunk) {
        return header.min(chunk);
    }

    @Override
    public final long max(int chunk) {
        return header.max(chunk);
    }
}
