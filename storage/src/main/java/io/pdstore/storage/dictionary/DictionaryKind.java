package io.pdstore.storage.dictionary;

public enum DictionaryKind {
    /** No dictionary: the chunks hold the values. */
    PLAIN(0),
    LINEAR(1),
    SORTED(2),
    TRIE(3);

    private final int code;

    DictionaryKind(int code) {
        this.code = code;
    }

    public static DictionaryKind of(int code) {
        return values()[code];
    }

    public int code() {
        return code;
    }

    /** Whether it lists the values that occur, and no others. */
    public boolean isListed() {
        return this == SORTED || this == TRIE;
    }
}
