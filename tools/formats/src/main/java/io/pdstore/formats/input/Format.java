package io.pdstore.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The kinds of file that can be imported. */
public enum Format {
    CSV,
    TSV,
    JSON,
    PARQUET;

    private static final Pattern COMPRESSED = Pattern.compile("(?i)\\.(gz|gzip|zst|zstd)$");
    private static final Pattern JSON_START = Pattern.compile("\\s*(\\[\\s*)?\\{\\s*[\"}]|\\s*\\[\\s*]\\s*$");
    private static final Pattern ARCHIVE_START =
            Pattern.compile("PK\3\4|BZh\\d1AY&SY|\u00fd7zXZ|(?s:.){257}ustar[\0 ]");
    private static final byte[] PARQUET_MAGIC = "PAR1\u0015".getBytes(UTF_8);
    private static final int SAMPLE_BYTES = 1024;

    /** The format that an extension or the value of {@code --input-format} names. */
    public static @Nullable Format named(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "csv", "psv" -> CSV;
            case "tsv", "tab" -> TSV;
            case "json", "jsonl", "ndjson" -> JSON;
            case "parquet", "pq" -> PARQUET;
            default -> null;
        };
    }

    static @Nullable Format ofName(String fileName) {
        String name = withoutCompression(fileName);
        return name.contains(".") ? named(name.substring(name.lastIndexOf('.') + 1)) : null;
    }

    public static String withoutCompression(String fileName) {
        return COMPRESSED.matcher(fileName).replaceFirst("");
    }

    /** Goes by the file's name, or else by how it starts. */
    public static Format of(Input input, Charset encoding) throws IOException {
        Format named = ofName(input.name());
        if (named != null) return named;
        try (StoredBytes stored = input.open()) {
            if (stored.startsWith(PARQUET_MAGIC)) return PARQUET;
        }
        try (InputStream text = Input.text(input.open(), encoding)) {
            String start = new String(text.readNBytes(SAMPLE_BYTES), StandardCharsets.ISO_8859_1);
            if (ARCHIVE_START.matcher(start).lookingAt()) {
                throw new IOException("it is a zip, Excel, tar, bzip2 or xz file; unpack it, or save it as CSV");
            }
            return JSON_START.matcher(start).lookingAt() ? JSON : CSV;
        }
    }
}
