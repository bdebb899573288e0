package io.pdstore.exec.run;

import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Sink;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.expr.Evaluator;
import io.pdstore.exec.function.ArrayElements;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.List;

/** Gives each element of a row's arrays a row of its own. */
final class Unnester {
    private Unnester() {}

    static Source unnest(Source input, List<Evaluator> arrays, List<Variable> elements) {
        List<Shape> shapes = new ArrayList<>();
        for (Variable element : elements) shapes.add(Shape.flat(element.type()));
        int width = input.layout().size();
        return input.then(
                input.layout().concat(new Layout(elements, shapes)),
                column -> column < width ? column : -1,
                (batch, sink) -> {
                    ArrayElements[] values = new ArrayElements[arrays.size()];
                    for (int i = 0; i < values.length; i++) {
                        values[i] = ArrayElements.of(
                                elements.get(i).type(), arrays.get(i).flat(batch), batch.count(), batch.scratch());
                    }
                    return unnest(batch, values, sink);
                });
    }

    private static boolean unnest(Batch batch, ArrayElements[] arrays, Sink sink) {
        Scratch scratch = batch.scratch();
        int[] offsets = arrays.length == 1 ? arrays[0].offsets() : longest(arrays, batch.count(), scratch);
        int total = offsets[batch.count()];
        for (int first = 0, row = 0; first < total; first += Batch.ROWS) {
            int count = Math.min(Batch.ROWS, total - first);
            int[] rows = scratch.ints(count);
            row = owners(offsets, row, first, count, rows);
            Vector[] columns = new Vector[arrays.length];
            for (int i = 0; i < columns.length; i++)
                columns[i] = column(arrays[i], offsets, first, rows, count, scratch);
            if (!sink.accept(batch.take(rows, count).beside(Batch.of(columns, count, scratch)))) return false;
        }
        return true;
    }

    /** Where the output of each row starts, if it is as long as the row's longest array. */
    private static int[] longest(ArrayElements[] arrays, int count, Scratch scratch) {
        int[] offsets = scratch.ints(count + 1);
        offsets[0] = 0;
        for (int row = 0; row < count; row++) {
            int length = 0;
            for (ArrayElements array : arrays)
                length = Math.max(length, array.offsets()[row + 1] - array.offsets()[row]);
            offsets[row + 1] = Math.addExact(offsets[row], length);
        }
        return offsets;
    }

    /** Finds the input row of each output row from {@code first} on, looking from {@code row} on, and returns the last. */
    private static int owners(int[] offsets, int row, int first, int count, int[] rows) {
        for (int i = 0; i < count; i++) {
            while (offsets[row + 1] <= first + i) row++;
            rows[i] = row;
        }
        return row;
    }

    /** An array that is shorter than others of its row is filled up with NULLs. */
    private static FlatVector column(
            ArrayElements array, int[] offsets, int first, int[] rows, int count, Scratch scratch) {
        int[] places = scratch.ints(count);
        if (array.values().count() == offsets[array.count()]) {
            for (int i = 0; i < count; i++) places[i] = first + i;
            return array.values().take(places, count, scratch);
        }
        boolean[] nulls = scratch.booleans(count);
        for (int i = 0; i < count; i++) {
            int place = array.offsets()[rows[i]] + first + i - offsets[rows[i]];
            nulls[i] = place >= array.offsets()[rows[i] + 1] || array.values().isNull(place);
            places[i] = nulls[i] ? 0 : place;
        }
        return array.values().count() == 0
                ? blank(array.values(), places, nulls, count, scratch)
                : array.values().take(places, count, scratch).withNulls(nulls);
    }

    private static FlatVector blank(FlatVector like, int[] zeros, boolean[] nulls, int count, Scratch scratch) {
        return like instanceof BytesVector
                ? new BytesVector(scratch.bytes(0), zeros, zeros, nulls, count)
                : new LongVector(scratch.longs(count), nulls, count);
    }
}
