package io.pdstore.formats.output;

import io.pdstore.Result;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.ValueText;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;

/**
 * RFC 4180 with a header and line feeds. NULL is an empty field, and the empty string is {@code ""}.
 *
 * @param escapeFormulas whether text that a spreadsheet would run as a formula gets an apostrophe in front
 */
public record CsvWriter(char delimiter, boolean escapeFormulas) implements ResultWriter {
    private static final byte QUOTE = '"';
    private static final String FORMULA_STARTS = "=+-@\t\r\n";

    @Override
    public long write(Result result, Consumer<ByteBuffer> out) {
        List<Field> columns = result.columns();
        Type[] types = new Type[columns.size()];
        Type[] nameTypes = new Type[types.length];
        FlatVector[] names = new FlatVector[types.length];
        for (int column = 0; column < types.length; column++) {
            types[column] = columns.get(column).type();
            nameTypes[column] = Type.VARCHAR;
            names[column] =
                    JavaValues.vector(Type.VARCHAR, List.of(columns.get(column).name()));
        }
        return new Document(encode(nameTypes, names), "").write(result, vectors -> encode(types, vectors), out);
    }

    private ByteBuffer encode(Type[] types, FlatVector[] batch) {
        FlatVector[] vectors = batch.clone();
        for (int column = 0; column < types.length; column++) {
            if (types[column].kind() == Type.Kind.ARRAY)
                vectors[column] = ValueText.of(types[column], vectors[column], Scratch.UNPOOLED);
        }
        VectorBuilder out = new VectorBuilder(Type.VARCHAR, 1, Scratch.UNPOOLED);
        int expected = Document.expectedBytes(vectors);
        out.extend(expected);
        out.shorten(expected);
        for (int row = 0; row < vectors[0].count(); row++) appendRow(types, vectors, row, out);
        return ByteBuffer.wrap(out.data(), 0, out.extend(0));
    }

    private void appendRow(Type[] types, FlatVector[] vectors, int row, VectorBuilder out) {
        for (int column = 0; column < types.length; column++) {
            if (column > 0) out.append((byte) delimiter);
            if (vectors[column].isNull(row)) continue;
            switch (types[column].kind()) {
                case VARCHAR, ARRAY -> appendText((BytesVector) vectors[column], row, out);
                default -> ValueText.append(types[column], vectors[column], row, out);
            }
        }
        out.append((byte) '\n');
    }

    private void appendText(BytesVector texts, int row, VectorBuilder out) {
        byte[] data = texts.data();
        int from = texts.starts()[row];
        int to = texts.ends()[row];
        boolean formula = escapeFormulas && from < to && FORMULA_STARTS.indexOf(data[from]) >= 0;
        if (!formula && from < to && isPlain(data, from, to)) {
            out.append(data, from, to);
            return;
        }
        out.append(QUOTE);
        if (formula) out.append((byte) '\'');
        for (int at = from; at < to; at++) {
            if (data[at] != QUOTE) continue;
            // The quote ends this piece and starts the next, which doubles it.
            out.append(data, from, at + 1);
            from = at;
        }
        out.append(data, from, to);
        out.append(QUOTE);
    }

    private boolean isPlain(byte[] data, int from, int to) {
        for (int at = from; at < to; at++) {
            byte next = data[at];
            if (next == delimiter || (next <= QUOTE && (next == QUOTE || next == '\n' || next == '\r'))) return false;
        }
        return true;
    }
}
