package io.pdstore.exec.joblog;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.bind.Command;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns a list of objects into a query with a row for each, column by column. */
final class View<T> {
    private final List<T> objects;
    private final List<List<Expr>> rows = new ArrayList<>();
    private final List<Variable> columns = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    View(List<T> objects) {
        this.objects = objects;
        for (int row = 0; row < objects.size(); row++) rows.add(new ArrayList<>());
    }

    View<T> column(String name, Type type, Function<T, @Nullable Object> value) {
        names.add(name);
        columns.add(new Variable(name, type));
        for (int row = 0; row < objects.size(); row++)
            rows.get(row).add(new Expr.Literal(type, value.apply(objects.get(row))));
        return this;
    }

    Command.Select select() {
        return new Command.Select(new Plan.Values(rows, columns), names);
    }
}
