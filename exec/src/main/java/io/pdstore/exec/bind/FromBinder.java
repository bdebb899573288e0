package io.pdstore.exec.bind;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.exec.function.Casts;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.sql.Expression;
import io.pdstore.exec.sql.From;
import io.pdstore.exec.sql.Nesting;
import io.pdstore.storage.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Binds a FROM clause. */
final class FromBinder {
    /** The plan is made last, when it is known which of a table's columns the query names. */
    record Rows(Scope scope, Supplier<Plan> plan) {}

    private final QueryBinder queries;
    private final Context context;

    FromBinder(QueryBinder queries) {
        this.queries = queries;
        this.context = queries.context();
    }

    Rows bind(From from) {
        context.descend(Nesting.LEVELS_PER_JOIN, from.position());
        try {
            return switch (from) {
                case From.Named named -> named(named);
                case From.Derived derived -> {
                    Command.Select query = queries.bind(derived.query());
                    yield rows(query.plan(), query.names(), derived.alias(), "");
                }
                case From.Generated generated -> generated(generated);
                case From.Sampled sample -> Samples.of(bind(sample.source()), sample, context);
                case From.Join join -> join(join);
            };
        } catch (PdStoreException e) {
            throw context.placed(e, from.position());
        } finally {
            context.ascend(Nesting.LEVELS_PER_JOIN);
        }
    }

    private static Rows rows(Plan plan, List<String> names, From.Alias alias, String ownName) {
        String name = alias.name() == null ? ownName : alias.name();
        return new Rows(Scope.Source.of(name, Names.columns(names, alias.columns()), plan.output()), () -> plan);
    }

    private Rows named(From.Named named) {
        QueryBinder.Definition definition = queries.definitions().get(Names.key(named.name()));
        if (definition != null) {
            context.reach(definition.height(), named.position());
            return rows(definition.rows().instance(), definition.names(), named.alias(), named.name());
        }
        String ownName = named.name().substring(named.name().lastIndexOf('.') + 1);
        Command.Select view = context.catalog().view(named.name());
        if (view != null) return rows(view.plan(), view.names(), named.alias(), ownName);
        Table table = context.catalog().table(named.name());
        if (table == null) {
            List<String> known = Lists.concat(
                    context.catalog().tableNames(), queries.definitions().keySet());
            throw new PdStoreException(Names.unknown("table", named.name(), known));
        }
        String alias = named.alias().name() != null ? named.alias().name() : ownName;
        Map<Integer, Variable> used = new TreeMap<>();
        Scope.Source scope = new Scope.Source(alias, table.schema().size(), table::indexOf, index -> {
            Field field = table.schema().get(index);
            return new Scope.Column(
                    alias, field.name(), used.computeIfAbsent(index, _ -> new Variable(field.name(), field.type())));
        });
        Supplier<Plan> scan = () -> new Plan.Scan(table, List.copyOf(used.keySet()), List.copyOf(used.values()));
        if (named.alias().columns().isEmpty()) return new Rows(scope, scan);
        List<String> names = Lists.map(scope.columns(null), Scope.Column::name);
        return rows(scan.get(), names, named.alias(), alias);
    }

    private Rows generated(From.Generated generated) {
        Expression.Call call = generated.call();
        List<Expression> arrays = switch (call.name()) {
            case "unnest" -> call.arguments();
            case "range", "generate_series" -> List.of(call);
            default -> throw new PdStoreException("the table function " + call.name() + " is not supported");
        };
        ExpressionBinder expressions = new ExpressionBinder(queries, Scope.EMPTY);
        Unnests unnests = new Unnests();
        for (Expression array : arrays) unnests.add(expressions.bind(array, "FROM", Stage.ROW));
        Plan plan = unnests.plan(expressions.subqueries().attach(Plans.oneRow(), unnests.arrays()), expr -> expr);
        String column = generated.alias().name() == null
                ? call.name()
                : generated.alias().name();
        return rows(
                Plans.select(plan, unnests.elements()),
                Collections.nCopies(arrays.size(), column),
                generated.alias(),
                call.name());
    }

    private Rows join(From.Join join) {
        Rows left = bind(join.left());
        Rows right = new FromBinder(queries.within(new Resolver(left.scope(), queries.outer()))).bind(join.right());
        for (String table : right.scope().tables()) {
            if (Lists.any(left.scope().tables(), table::equalsIgnoreCase)) {
                throw context.error(
                        join.right().position(), "\"" + table + "\" stands twice in FROM: give one an alias");
            }
        }
        List<Expr> conjuncts = new ArrayList<>();
        Map<String, Scope.Column> merged = new HashMap<>();
        for (String name : join.natural() ? commonNames(left.scope(), right.scope()) : join.using()) {
            Scope.Column first = usingColumn(left.scope(), name, "left");
            Scope.Column second = usingColumn(right.scope(), name, "right");
            conjuncts.add(Casts.compare(Comparison.EQUAL, first.value(), second.value()));
            Expr value = switch (join.kind()) {
                case RIGHT -> second.value();
                case FULL -> new Expr.Coalesce(Casts.unify(List.of(first.value(), second.value())));
                default -> first.value();
            };
            merged.put(Names.key(name), new Scope.Column(first.table(), first.name(), value));
        }
        Scope both = new Scope.Joined(left.scope(), right.scope(), merged);
        ExpressionBinder expressions = new ExpressionBinder(queries, both);
        if (join.condition() != null)
            conjuncts.addAll(Conditions.conjuncts(expressions.condition(join.condition(), "ON", Stage.ROW)));
        return new Rows(
                join.kind().outputsRight() ? both : left.scope(),
                () -> context.at(
                        join.position(),
                        () -> expressions
                                .subqueries()
                                .join(
                                        join.kind(),
                                        left.plan().get(),
                                        right.plan().get(),
                                        conjuncts)));
    }

    private static List<String> commonNames(Scope left, Scope right) {
        List<String> names = Lists.map(left.columns(null), Scope.Column::name);
        names.removeIf(name -> right.find(null, name) == null);
        if (names.isEmpty()) throw new PdStoreException("the sides of this NATURAL JOIN have no column in common");
        return names;
    }

    private static Scope.Column usingColumn(Scope scope, String name, String side) {
        Scope.Column column = scope.find(null, name);
        if (column != null) return column;
        List<String> known = Lists.map(scope.columns(null), Scope.Column::name);
        throw new PdStoreException("on the " + side + " of this join " + Names.unknown("column", name, known));
    }
}
