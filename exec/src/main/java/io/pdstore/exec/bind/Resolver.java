package io.pdstore.exec.bind;

import io.pdstore.codec.PdStoreException;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.sql.Expression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds what a name means in one query: a column, else an alias of its select list, else either of an enclosing query. */
final class Resolver {
    /** An expression, with the last stage that it needs and the levels that it takes. */
    record Value(Expr expr, Stage stage, int height) {}

    private final Scope scope;
    private final @Nullable Resolver outer;
    private final Map<String, Value> aliases = new HashMap<>();
    private final Map<Expr, Integer> mentions = new HashMap<>();
    private final Set<Variable> columns = new HashSet<>();
    private boolean aliasesFirst;
    private Stage allowed = Stage.ROW;
    private Stage reached = Stage.ROW;
    private String clause = "FROM";

    Resolver(Scope scope, @Nullable Resolver outer) {
        this.scope = scope;
        this.outer = outer;
    }

    Scope scope() {
        return scope;
    }

    void define(String alias, Value value) {
        aliases.put(Names.key(alias), value);
    }

    /** Runs a step in which an alias hides a column of the same name, except inside an aggregate. */
    Expr withAliasesFirst(Supplier<Expr> step) {
        aliasesFirst = true;
        Expr result = step.get();
        aliasesFirst = false;
        return result;
    }

    /** Binds a part of the query that can use no stage after the given one. */
    Value inClause(String name, Stage last, Context context, Supplier<Expr> step) {
        String outerClause = clause;
        Stage outerAllowed = allowed;
        Stage outerReached = reached;
        clause = name;
        allowed = last;
        reached = Stage.ROW;
        int mark = context.mark();
        Expr expr = step.get();
        Value value = new Value(expr, reached, context.height(mark));
        clause = outerClause;
        allowed = outerAllowed;
        reached = outerReached;
        return value;
    }

    void require(Stage stage) {
        if (stage.compareTo(allowed) > 0)
            throw new PdStoreException(stage.description() + " cannot be used in " + clause);
        if (stage.compareTo(reached) > 0) reached = stage;
    }

    Expr resolve(Expression.Name name, Context context) {
        for (Resolver level = this; level != null; level = level.outer) {
            Expr found = level.find(name, context);
            if (found != null) return found;
        }
        String written = String.join(".", name.parts());
        if (written.equalsIgnoreCase("current_date") || written.equalsIgnoreCase("current_timestamp")) {
            return context.niladic(Names.key(written));
        }
        List<String> known = new ArrayList<>();
        for (Resolver level = this; level != null; level = level.outer) {
            known.addAll(level.aliases.keySet());
            for (Scope.Column column : level.scope.columns(null)) {
                known.add(column.name());
                if (name.parts().size() > 1) known.add(column.table() + "." + column.name());
            }
        }
        throw new PdStoreException(Names.unknown("column", written, known));
    }

    private @Nullable Expr find(Expression.Name name, Context context) {
        Value alias = name.parts().size() == 1 && !aliases.isEmpty()
                ? aliases.get(Names.key(name.parts().getFirst()))
                : null;
        Scope.Column column = alias != null && aliasesFirst && allowed != Stage.ROW ? null : column(name);
        if (column != null) return mention(column.value(), name.position());
        if (alias == null) return null;
        if (!clause.equals("GROUP BY") && Conditions.isVolatile(alias.expr())) {
            throw new PdStoreException(
                    "this alias would get a new value each time it is used; compute it in a subquery");
        }
        require(alias.stage());
        context.reach(alias.height(), name.position());
        return alias.expr();
    }

    /** The dots after a table's name, or all of them, may belong to the name of a column made from nested data. */
    Scope.@Nullable Column column(Expression.Name name) {
        List<String> parts = name.parts();
        if (parts.size() == 1) return scope.find(null, parts.getFirst());
        Scope.Column qualified = scope.find(parts.getFirst(), String.join(".", parts.subList(1, parts.size())));
        return qualified != null ? qualified : scope.find(null, String.join(".", parts));
    }

    Expr mention(Expr column, int position) {
        Exprs.collectVariables(column, columns);
        if (allowed != Stage.ROW) mentions.putIfAbsent(column, position);
        return column;
    }

    /** Where a column is first named outside an aggregate. */
    int positionOf(Variable column, int otherwise) {
        return mentions.getOrDefault(column, otherwise);
    }

    boolean isColumn(Variable variable) {
        return columns.contains(variable);
    }

    /** Whether a variable is a column of an enclosing query. */
    boolean isOuter(Variable variable) {
        for (Resolver level = outer; level != null; level = level.outer) {
            if (level.isColumn(variable)) return true;
        }
        return false;
    }
}
