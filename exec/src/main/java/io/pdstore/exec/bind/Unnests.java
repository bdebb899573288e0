package io.pdstore.exec.bind;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.Casts;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The arrays that one query unnests side by side. */
final class Unnests {
    private final List<Expr> arrays = new ArrayList<>();
    private final List<Variable> elements = new ArrayList<>();

    Variable add(Expr argument) {
        Expr array = argument.type().equals(Type.NULL) ? Casts.cast(argument, Type.arrayOf(Type.NULL)) : argument;
        if (array.type().kind() != Type.Kind.ARRAY)
            throw new PdStoreException("UNNEST takes an array, not " + array.type());
        arrays.add(array);
        elements.add(new Variable("unnest", array.type().element()));
        return elements.getLast();
    }

    List<Expr> arrays() {
        return arrays;
    }

    List<Variable> elements() {
        return elements;
    }

    Plan plan(Plan input, UnaryOperator<Expr> regroup) {
        return new Plan.Unnest(input, Lists.map(arrays, regroup), elements);
    }
}
