package io.pdstore.storage.table;

import io.pdstore.codec.value.Field;
import io.pdstore.storage.file.Extent;
import io.pdstore.storage.file.FileKind;
import io.pdstore.storage.file.FileRef;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A whole table in finished files: the committed one, or a part that is readable in just the same way and waits to be
 * merged into it.
 *
 * @param columns where each column's header lies in the index file
 */
public record Contents(
        List<Field> schema,
        List<String> partitionKeys,
        List<Segment> segments,
        FileRef indexFile,
        List<Extent> columns,
        List<FileRef> dataFiles) {

    public long rowCount() {
        long rows = 0;
        for (Segment segment : segments) rows += segment.rowCount();
        return rows;
    }

    public long bytes() {
        long bytes = indexFile.bytes();
        for (FileRef file : dataFiles) bytes += file.bytes();
        return bytes;
    }

    Set<String> fileNames() {
        Set<String> names = new HashSet<>();
        names.add(FileKind.INDEX.fileName(indexFile.id()));
        for (FileRef file : dataFiles) names.add(FileKind.DATA.fileName(file.id()));
        return names;
    }
}
