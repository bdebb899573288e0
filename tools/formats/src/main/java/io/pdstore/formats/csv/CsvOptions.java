package io.pdstore.formats.csv;

import org.jspecify.annotations.Nullable;

/** What the user has said about delimited text; whatever is null is found out from the file. */
public record CsvOptions(
        @Nullable Character delimiter,
        @Nullable Boolean header,
        @Nullable String nullMarker) {}
