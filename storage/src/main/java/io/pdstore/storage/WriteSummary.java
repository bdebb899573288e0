package io.pdstore.storage;

import io.pdstore.codec.value.Field;
import java.util.List;

/**
 * @param rows the rows that this commit added
 * @param tableRows all rows of the table; the other components describe the whole table too
 */
public record WriteSummary(long rows, long tableRows, List<Field> schema, List<String> partitionKeys, long bytes) {}
