package io.pdstore.exec.run;

import io.pdstore.codec.value.OrderedBytes;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Sink;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.expr.Evaluator;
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
        return input.then(input.layout().concat(new Layout(elements, shapes)), column -> column < width ? column : -1, (batch, sink) -> {
            BytesVector[] values = new BytesVector[arrays.size()];
            for (int i = 0; i < values.length; i++) values[i] = (BytesVector) arrays.get(i).flat(batch);
            return unnest(batch, values, elements, sink);
        });
    }

    private static boolean unnest(Batch batch, BytesVector[] arrays, List<Variable> elements, Sink sink) {
        Scratch scratch = batch.scratch();
        int[] next = new int[arrays.length];
        int row = -1;
        while (row < batch.count()) {
            VectorBuilder[] builders = new VectorBuilder[arrays.length];
            for (int i = 0; i < builders.length; i++) builders[i] = new VectorBuilder(elements.get(i).type(), batch.count(), scratch);
            int[] rows = scratch.ints(Batch.ROWS);
            int count = 0;
            while (count < Batch.ROWS && row < batch.count()) {
                if (row < 0 || !hasElements(arrays, row, next)) {
                    row++;
                    for (int i = 0; i < arrays.length && row < batch.count(); i++) next[i] = arrays[i].isNull(row) ? arrays[i].ends()[row] : arrays[i].starts()[row];
                    continue;
                }
                for (int i = 0; i < arrays.length; i++) {
                    if (next[i] < arrays[i].ends()[row]) next[i] = OrderedBytes.read(elements.get(i).type(), arrays[i].data(), next[i], builders[i]);
                    else builders[i].addNull();
                }
                rows[count++] = row;
            }
            Vector[] columns = new Vector[builders.length];
            for (int i = 0; i < columns.length; i++) columns[i] = builders[i].build();
            if (count > 0 && !sink.accept(batch.take(rows, count).beside(Batch.of(columns, count, scratch)))) return false;
        }
        return true;
    }

    private static boolean hasElements(BytesVector[] arrays, int row, int[] next) {
        for (int i = 0; i < arrays.length; i++) {
            if (next[i] < arrays[i].ends()[row]) return true;
        }
        return false;
    }
}
