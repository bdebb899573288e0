package io.pdstore.storage.column;

import io.pdstore.codec.memory.Account;
import io.pdstore.storage.file.MappedFile;
import java.util.Map;

/** What the columns of one snapshot read from: the index file, all files by id, and room for hot trie leaves. */
public record ColumnFiles(MappedFile index, Map<Long, MappedFile> byId, Account cache) {}
