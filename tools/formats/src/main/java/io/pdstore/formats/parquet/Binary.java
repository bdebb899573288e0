package io.pdstore.formats.parquet;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.string.Utf8;
import io.pdstore.formats.input.Text;
import java.util.HexFormat;
import java.util.function.Consumer;

/** Turns byte strings into text. Those that are not UTF-8 are spelled with {@code \xHH}, as DuckDB spells a BLOB. */
final class Binary {
    private static final byte[] ESCAPE = {'\\', 'x'};
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private Binary() {}

    /** Unless the column is declared as text, a value that merely looks escaped is escaped too, to keep it distinct. */
    static FlatVector toText(
            String column, BytesVector values, boolean declaredText, Scratch scratch, Consumer<String> notes) {
        int count = values.count();
        if (count == 0) return values;
        int end = values.ends()[count - 1];
        boolean ascii = Utf8.skipAscii(values.data(), values.starts()[0], end) == end;
        int index = ascii && declaredText ? count : 0;
        while (index < count && isPlain(values, index, declaredText)) index++;
        if (index == count) return values;

        notes.accept("Column " + column + " has bytes that are not UTF-8 text; they are spelled \\xHH");
        VectorBuilder text = new VectorBuilder(Type.VARCHAR, count, scratch);
        for (int i = 0; i < count; i++) {
            if (isPlain(values, i, declaredText)) text.add(values, i);
            else text.addString(escape(values.data(), values.starts()[i], values.ends()[i]));
        }
        return text.build();
    }

    private static boolean isPlain(BytesVector values, int index, boolean declaredText) {
        int from = values.starts()[index];
        int to = values.ends()[index];
        return values.isNull(index)
                || (Text.findInvalid(values.data(), from, to) == to
                        && (declaredText || Kernels.get().indexOf(values.data(), from, to, ESCAPE) < 0));
    }

    private static String escape(byte[] data, int from, int to) {
        StringBuilder text = new StringBuilder();
        for (int at = from; at < to; at++) {
            byte value = data[at];
            if (value >= ' ' && value <= '~' && "\\'\"".indexOf(value) < 0) text.append((char) value);
            else HEX.toHexDigits(text.append("\\x"), value);
        }
        return text.toString();
    }
}
