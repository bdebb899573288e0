package io.pdstore.formats;

import io.pdstore.codec.value.Field;
import java.util.List;

/**
 * What an import has done.
 *
 * @param rows how many rows it added
 * @param skippedRows how many bad rows it set aside
 * @param storedBytes the size of the whole table on disk
 * @param notes what it decided that the user may want otherwise, each a sentence without its full stop
 */
public record ImportSummary(
        String table,
        long rows,
        long skippedRows,
        List<Field> columns,
        List<String> partitionKeys,
        long inputBytes,
        long storedBytes,
        List<String> notes) {}
