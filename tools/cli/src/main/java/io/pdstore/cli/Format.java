package io.pdstore.cli;

import io.pdstore.cli.text.AlignedWriter;
import io.pdstore.cli.text.MarkdownWriter;
import io.pdstore.codec.PdStoreException;
import io.pdstore.formats.output.CsvWriter;
import io.pdstore.formats.output.JsonWriter;
import io.pdstore.formats.output.ResultWriter;

enum Format {
    TABLE,
    CSV,
    TSV,
    JSON,
    JSONL,
    MARKDOWN;

    static final String NAMES = "table, csv, tsv, json, jsonl or markdown";

    static Format named(String name) {
        for (Format format : values()) {
            if (format.name().equalsIgnoreCase(name)) return format;
        }
        throw new PdStoreException("there is no format '" + name + "'; choose " + NAMES);
    }

    ResultWriter writer(int terminalWidth, boolean escapeFormulas) {
        return switch (this) {
            case TABLE -> new AlignedWriter(terminalWidth);
            case CSV -> new CsvWriter(',', escapeFormulas);
            case TSV -> new CsvWriter('\t', escapeFormulas);
            case JSON -> JsonWriter.ARRAY;
            case JSONL -> JsonWriter.LINES;
            case MARKDOWN -> new MarkdownWriter();
        };
    }
}
