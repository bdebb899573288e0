package io.pdstore.exec.batch;

import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.List;

/** The columns of a source's batches, in order. */
public record Layout(List<Variable> variables, List<Shape> shapes) {
    public static final Layout EMPTY = new Layout(List.of(), List.of());

    public int size() {
        return shapes.size();
    }

    public int indexOf(Variable variable) {
        int index = variables.indexOf(variable);
        if (index < 0) throw new IllegalStateException(variable + " is not among " + variables);
        return index;
    }

    public Shape shape(int column) {
        return shapes.get(column);
    }

    public Layout concat(Layout other) {
        List<Variable> allVariables = new ArrayList<>(variables);
        List<Shape> allShapes = new ArrayList<>(shapes);
        allVariables.addAll(other.variables);
        allShapes.addAll(other.shapes);
        return new Layout(allVariables, allShapes);
    }

    public Layout nullable() {
        List<Shape> nullable = new ArrayList<>();
        for (Shape shape : shapes) nullable.add(shape.withNullable(true));
        return new Layout(variables, nullable);
    }
}
