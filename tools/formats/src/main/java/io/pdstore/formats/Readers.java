package io.pdstore.formats;

import io.pdstore.codec.PdStoreException;
import io.pdstore.formats.batch.Source;
import io.pdstore.formats.csv.CsvOptions;
import io.pdstore.formats.csv.CsvSource;
import io.pdstore.formats.input.Format;
import io.pdstore.formats.input.Input;
import io.pdstore.formats.input.TextFile;
import io.pdstore.formats.json.JsonShape;
import io.pdstore.formats.json.JsonSource;
import io.pdstore.formats.parquet.ParquetSource;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Opens each input with the reader for its format. */
record Readers(@Nullable Format format, Charset encoding, CsvOptions csv, JsonShape json, int threads, int blockBytes) {
    Source open(Input input) throws IOException {
        Format chosen = format != null ? format : Format.of(input, encoding);
        return switch (chosen) {
            case CSV, TSV -> new CsvSource(new TextFile(input, encoding, blockBytes), csv, chosen == Format.TSV);
            case JSON -> new JsonSource(new TextFile(input, encoding, blockBytes), json);
            case PARQUET -> new ParquetSource(input, threads);
        };
    }

    static PdStoreException unreadable(String input, IOException cause) {
        String reason = switch (cause) {
            case AccessDeniedException denied -> "there is no permission to read " + denied.getFile();
            case NoSuchFileException missing -> "there is no file " + missing.getFile();
            case EOFException _ -> "it ends too early; it may have been cut off";
            default -> Objects.toString(cause.getMessage(), cause.toString());
        };
        return new PdStoreException("Cannot import " + input + ": " + reason, cause);
    }
}
