package io.pdstore.storage.dictionary;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.memory.Account;
import io.pdstore.codec.trie.Trie;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.storage.file.MappedFile;
import io.pdstore.storage.file.OutputFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a column's global dictionary is found.
 *
 * @param listedValues with {@code offset} and {@code bytes}, a listed dictionary in the index file; otherwise 0
 * @param profile empty for a trie
 */
public record StoredDictionary(DictionaryKind kind, int listedValues, long offset, long bytes, LongProfile profile) {
    public static StoredDictionary unlisted(DictionaryKind kind, LongProfile profile) {
        return new StoredDictionary(kind, 0, 0, 0, profile);
    }

    public LinearRange range() {
        return requireNonNull(profile.range());
    }

    public long distinctCount() {
        return kind.isListed() ? listedValues : profile.distinctCount();
    }

    public boolean isDistinctCountExact() {
        return kind.isListed() || profile.isDistinctCountExact();
    }

    public @Nullable Dictionary open(Type type, MappedFile index, Account cache) {
        return switch (kind) {
            case PLAIN -> null;
            case LINEAR -> range().dictionary(type);
            case SORTED -> new SortedDictionary(type, index, offset, listedValues);
            case TRIE ->
                new Trie(
                        type, index.bytes().asSlice(offset, bytes), index.path().toString(), cache);
        };
    }

    public StoredDictionary copy(MappedFile from, OutputFile to) {
        long copied = to.appendPieces(List.of(from.bytes().asSlice(offset, bytes)));
        return new StoredDictionary(kind, listedValues, copied, bytes, profile);
    }
}
