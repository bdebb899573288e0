package io.pdstore.formats.json;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.formats.batch.BadRow;
import io.pdstore.formats.batch.Batch;
import io.pdstore.formats.batch.Limits;
import io.pdstore.formats.batch.Source;
import io.pdstore.formats.input.Text;
import io.pdstore.formats.input.TextFile;
import java.util.Arrays;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Turns one block of objects into batches. */
final class JsonPiece implements Source.Piece {
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(TokenStreamFactory.Feature.CHARSET_DETECTION)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.DEPTH)
                    .maxStringLength(Limits.ROW_BYTES)
                    .build())
            .build();

    private final TextFile.Block block;
    private final byte[] data;
    private final JsonShape shape;
    private final boolean hasLines;
    private final Scratch scratch;

    /** Bad rows can be set aside only if the file {@code hasLines}: in an array nothing tells where they end. */
    JsonPiece(TextFile.Block block, JsonShape shape, boolean hasLines, Scratch scratch) {
        this.block = block;
        this.data = block.data();
        this.shape = shape;
        this.hasLines = hasLines;
        this.scratch = scratch;
    }

    @Override
    public void read(Source.Sink sink) {
        int mark = scratch.mark();
        if (!sink.skipsBadRows() && Text.findInvalid(data, 0, block.length()) == block.length() && readRows(sink))
            return;
        scratch.release(mark);
        blankBadRows(sink);
        if (!readRows(sink))
            throw new IllegalStateException(
                    "A bad row was overlooked in " + block.file().name());
    }

    /** Returns false at the first bad row. */
    private boolean readRows(Source.Sink sink) {
        Flattener flattener = new Flattener(shape, data, scratch);
        int[] starts = scratch.ints(Batch.maxRows(1));
        int[] ends = scratch.ints(Batch.maxRows(1));
        Batch.Origin origin = (row, problem) -> badRow(starts[row], ends[row], starts[row], problem);
        try (JsonParser parser = parser(0)) {
            JsonToken token = parser.nextToken();
            while (token != null) {
                int mark = scratch.mark();
                for (; token != null && !flattener.isFull(); token = parser.nextToken()) {
                    if (token != JsonToken.START_OBJECT) return false;
                    starts[flattener.rows()] = Flattener.position(parser);
                    flattener.addRow(parser);
                    ends[flattener.rows() - 1] = Flattener.position(parser) + 1;
                }
                sink.accept(new Batch(flattener.rows(), flattener.columns(), origin));
                flattener.clear();
                scratch.release(mark);
            }
            return true;
        } catch (JacksonException _) {
            return false;
        }
    }

    /** Checks row by row, which is slower, so that no half of a bad row gets into a batch. */
    private void blankBadRows(Source.Sink sink) {
        int length = block.length();
        int start = Text.skipWhitespace(data, 0, length);
        while (start < length) {
            int end = start;
            String problem = "a row must be a JSON object, but this is "
                    + Text.excerpt(data, start, Text.lineEnd(data, start, length));
            int at = start;
            if (data[start] == '{') {
                try (JsonParser parser = parser(start)) {
                    parser.nextToken();
                    parser.skipChildren();
                    end = start + Flattener.position(parser) + 1;
                    at = Text.findInvalid(data, start, end);
                    problem = at < end ? Text.NOT_UTF8 : null;
                } catch (JacksonException e) {
                    problem = describe(e);
                }
            }
            if (problem != null) {
                end = Math.max(end, nextRow(start));
                if (Text.findInvalid(data, start, end) < end) problem = Text.NOT_UTF8;
                sink.reject(badRow(start, end, at, problem));
                Arrays.fill(data, start, end, (byte) ' ');
            }
            start = Text.skipWhitespace(data, end, length);
        }
    }

    private static String describe(JacksonException e) {
        if (e.getOriginalMessage().contains("nesting depth")) {
            return "the JSON is nested more than " + Limits.DEPTH + " deep, which is the limit";
        }
        String message = e.getOriginalMessage()
                .replaceAll("(?s)( \\((start marker|for \\w+ starting) at|: enable|, from `).*", "");
        return e.getLocation() == null || e.getLocation().getLineNr() < 1
                ? "bad JSON: " + message
                : "bad JSON at "
                        + (e.getLocation().getLineNr() > 1
                                ? "the row's line " + e.getLocation().getLineNr() + ", "
                                : "")
                        + "column " + e.getLocation().getColumnNr() + ": " + message;
    }

    /** The start of the next line that is no further indented, and does not close the row. */
    private int nextRow(int start) {
        int length = block.length();
        int indent = 0;
        while (indent < start && (data[start - indent - 1] == ' ' || data[start - indent - 1] == '\t')) indent++;
        int line = Text.nextLine(data, start, length);
        while (line < length) {
            int first = Text.skipWhitespace(data, line, Text.lineEnd(data, line, length));
            if (first - line <= indent && data[first] != '}') break;
            line = Text.nextLine(data, line, length);
        }
        return line;
    }

    private BadRow badRow(int from, int to, int at, String problem) {
        BadRow row = block.badRow(from, to, at, problem);
        return hasLines ? row : new BadRow(row.position(), row.place(), problem, null);
    }

    private JsonParser parser(int from) {
        return JSON.createParser(ObjectReadContext.empty(), data, from, block.length() - from);
    }
}
