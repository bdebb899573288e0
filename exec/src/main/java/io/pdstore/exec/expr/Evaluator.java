package io.pdstore.exec.expr;

import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Computes one column from a batch. Thread-safe. */
public record Evaluator(Shape shape, Function<Batch, Vector> body) {
    public static Evaluator column(Layout layout, int column) {
        return new Evaluator(layout.shape(column), batch -> batch.column(column));
    }

    public Vector evaluate(Batch batch) {
        return body.apply(batch);
    }

    public FlatVector flat(Batch batch) {
        return body.apply(batch).flatten(batch.scratch());
    }

    public Evaluator flattened() {
        return shape.isCoded() ? new Evaluator(shape.flattened(), this::flat) : this;
    }

    public static Vector[] evaluate(List<Evaluator> evaluators, Batch batch) {
        Vector[] vectors = new Vector[evaluators.size()];
        for (int i = 0; i < vectors.length; i++) vectors[i] = evaluators.get(i).evaluate(batch);
        return vectors;
    }

    public static List<Shape> shapes(List<Evaluator> evaluators) {
        List<Shape> shapes = new ArrayList<>(evaluators.size());
        for (Evaluator evaluator : evaluators) shapes.add(evaluator.shape);
        return shapes;
    }

    public static Source project(List<Evaluator> evaluators, List<Variable> names, Source input) {
        return input.then(
                new Layout(names, shapes(evaluators)),
                _ -> -1,
                (batch, sink) -> sink.accept(project(evaluators, batch)));
    }

    /** The evaluators' results as a batch that computes each only for the rows it is asked for. */
    public static Batch project(List<Evaluator> evaluators, Batch input) {
        return new Batch(evaluators.size(), input.count(), input.scratch()) {
            @Override
            protected Vector load(int column) {
                return evaluators.get(column).evaluate(input);
            }

            @Override
            protected Batch narrow(Selection rows) {
                return project(evaluators, input.select(rows));
            }
        };
    }
}
