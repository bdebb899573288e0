package io.pdstore.storage.stage;

import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.dictionary.DictionaryKind;
import io.pdstore.storage.file.OutputFile;
import io.pdstore.storage.work.WorkMemory;
import io.pdstore.storage.work.Workers;

/** One column of the rows that have come in so far. One thread adds at a time. */
public sealed interface StagedColumn permits StagedBytes, StagedLongs {
    static StagedColumn of(Field field, WorkMemory memory) {
        return field.type().isBytes() ? new StagedBytes(field, memory) : new StagedLongs(field, memory);
    }

    /** Takes 1 to 65,536 values. Blocks may come in any order, but in the end their numbers have no gap. */
    void add(int block, FlatVector values, Scratch scratch);

    /** The kind of dictionary that suits the values. */
    DictionaryKind bestKind();

    /** Writes the dictionary, which must be of a kind that can hold the values. */
    CodedColumn finish(DictionaryKind kind, OutputFile index, Workers workers);
}
