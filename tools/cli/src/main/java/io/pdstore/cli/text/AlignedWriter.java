package io.pdstore.cli.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.Result;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.exec.function.ValueText;
import io.pdstore.formats.output.ResultWriter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A result as a {@link TextTable}, laid out a page at a time so that any size streams. */
public record AlignedWriter(int maxWidth) implements ResultWriter {
    private static final int PAGE_ROWS = 10_000;

    @Override
    public long write(Result result, Consumer<ByteBuffer> out) {
        List<Field> columns = result.columns();
        List<TextTable.Heading> headings = new ArrayList<>();
        for (Field column : columns)
            headings.add(new TextTable.Heading(column.name(), column.type().isNumeric()));
        TextTable table = new TextTable(headings, maxWidth);
        long rows = 0;
        List<String[]> page = new ArrayList<>();
        for (boolean more = true; more; page.clear()) {
            while (page.size() < PAGE_ROWS && (more = result.next())) page.add(cells(result));
            out.accept(ByteBuffer.wrap(table.render(page).getBytes(UTF_8)));
            rows += page.size();
        }
        return rows;
    }

    static String[] cells(Result result) {
        String[] cells = new String[result.columns().size()];
        for (int column = 0; column < cells.length; column++) {
            FlatVector vector = result.vector(column);
            cells[column] = vector.isNull(result.row())
                    ? "NULL"
                    : ValueText.toString(result.columns().get(column).type(), vector, result.row());
        }
        return cells;
    }
}
