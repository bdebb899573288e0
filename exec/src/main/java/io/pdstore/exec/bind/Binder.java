package io.pdstore.exec.bind;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.sql.From;
import io.pdstore.exec.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Binds statements. */
public final class Binder {
    private Binder() {}

    /** The parameters are objects of {@link io.pdstore.codec.value.JavaValues}, and become literals. */
    public static Command bind(Statement statement, Catalog catalog, List<@Nullable Object> parameters) {
        if (parameters.size() != statement.parameterCount()) {
            throw new PdStoreException("the statement has " + statement.parameterCount() + " parameters, but "
                    + parameters.size() + " values were given");
        }
        Context context = new Context(statement.sql(), catalog, parameters);
        QueryBinder queries = new QueryBinder(context);
        return switch (statement.action()) {
            case Statement.Select select -> queries.bind(select.query());
            case Statement.Explain explain -> new Command.Explain(queries.bind(explain.query()), explain.analyze());
            case Statement.Describe describe -> describe(queries.bind(describe.query()));
            case Statement.ShowTables _ ->
                texts(List.of("name"), Lists.map(new TreeSet<>(catalog.tableNames()), name -> List.of(text(name))));
            case Statement.CreateTable create -> {
                From.Derived source = create.source();
                Command.Select query = queries.bind(source.query());
                List<String> names = context.at(
                        source.position(),
                        () -> Names.columns(query.names(), source.alias().columns()));
                yield new Command.CreateTable(
                        create.name(),
                        new Command.Select(query.plan(), names),
                        create.orReplace(),
                        create.ifNotExists());
            }
            case Statement.DropTable drop -> new Command.DropTable(drop.name(), drop.ifExists());
        };
    }

    private static Command describe(Command.Select query) {
        List<Variable> columns = query.plan().output();
        List<List<Expr>> rows = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            Expr type = text(columns.get(i).type().toString());
            rows.add(List.of(text(query.names().get(i)), type, text("YES"), text(null), text(null), text(null)));
        }
        return texts(List.of("column_name", "column_type", "null", "key", "default", "extra"), rows);
    }

    private static Command texts(List<String> names, List<List<Expr>> rows) {
        return new Command.Select(
                new Plan.Values(rows, Lists.map(names, name -> new Variable(name, Type.VARCHAR))), names);
    }

    private static Expr text(@Nullable String value) {
        return new Expr.Literal(Type.VARCHAR, value);
    }
}
