package io.pdstore.oracle;

import io.pdstore.oracle.RandomExpressions.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Queries over {@link RandomTables} that have one right answer: whatever picks among rows is given a total order. A
 * correlated aggregate gets no DISTINCT or grouping sets, where DuckDB loses the row that stands for no input.
 */
final class RandomQueries {
    /** A query's columns are named c0, c1 and so on. */
    private record Select(String sql, List<Kind> kinds) {}

    private record Source(String sql, List<Term> columns) {}

    private final Random random;
    private final Map<String, List<Kind>> definitions = new LinkedHashMap<>();
    private int aliases;

    RandomQueries(Random random) {
        this.random = random;
    }

    String next() {
        definitions.clear();
        aliases = 0;
        StringJoiner with = new StringJoiner(", ", "WITH ", " ").setEmptyValue("");
        while (oneIn(5)) {
            Select definition = query(1, List.of(), null);
            with.add("w" + definitions.size() + " AS (" + definition.sql() + ")");
            definitions.put("w" + definitions.size(), definition.kinds());
        }
        if (oneIn(8)) return with + statistics();
        Select query = query(random.nextInt(3), List.of(), null);
        return with
                + (oneIn(3)
                        ? "SELECT * FROM (" + query.sql() + ")"
                                + orderBy(query.kinds().size())
                        : query.sql());
    }

    /** Aggregates whose last digits depend on the order of the rows, and which therefore feed nothing else. */
    private String statistics() {
        Source from = from(1, List.of());
        RandomExpressions terms = terms(from.columns());
        String function = pick(
                "avg(%s)",
                "avg(DISTINCT %s)",
                "stddev_samp(%s)",
                "var_pop(%s)",
                "median(%s::DOUBLE)",
                "quantile_cont(%s::DOUBLE, 0.3)");
        String call = function.formatted("(" + terms.of(pick(Kind.INTEGER, Kind.REAL, Kind.DECIMAL)) + ")");
        return "SELECT " + terms.any().sql() + " AS c0, " + call + " FROM " + from.sql() + " GROUP BY "
                + pick("1", "ROLLUP (1)");
    }

    /** The outer columns are an enclosing query's. Without wanted kinds it chooses its own. */
    private Select query(int depth, List<Term> outer, List<Kind> wanted) {
        Select query = select(depth, outer, wanted);
        if (depth > 0 && oneIn(7)) {
            String operator =
                    pick("UNION", "UNION ALL", "UNION ALL", "INTERSECT", "EXCEPT", "INTERSECT ALL", "EXCEPT ALL");
            query = new Select(
                    "(" + query.sql() + ") " + operator + " ("
                            + query(depth - 1, outer, query.kinds()).sql() + ")",
                    query.kinds());
        }
        if (!oneIn(6)) return query;
        String limit = " LIMIT " + pick(0, 1, 1, 3, 10, 50) + (oneIn(3) ? " OFFSET " + pick(1, 4) : "");
        return new Select(query.sql() + orderBy(query.kinds().size()) + limit, query.kinds());
    }

    private String orderBy(int columns) {
        List<String> keys =
                IntStream.rangeClosed(1, columns).mapToObj(i -> i + direction()).collect(Collectors.toList());
        Collections.shuffle(keys, random);
        return " ORDER BY " + String.join(", ", keys);
    }

    private String direction() {
        return pick("", "", " DESC", " NULLS FIRST", " DESC NULLS FIRST");
    }

    private Select select(int depth, List<Term> outer, List<Kind> wanted) {
        Source from = from(depth, outer);
        List<Term> visible = new ArrayList<>(from.columns());
        if (!outer.isEmpty() && oneIn(4)) visible.add(RandomExpressions.pick(random, outer));
        List<String> conjuncts = new ArrayList<>();
        if (!outer.isEmpty() && !oneIn(6)) conjuncts.add(link(from.columns(), outer));
        while (conjuncts.size() < 3 && random.nextInt(5) < 2) conjuncts.add(condition(depth, visible));
        String clauses = conjuncts.isEmpty() ? "" : " WHERE " + String.join(" AND ", conjuncts);
        List<Term> available = visible;
        boolean grouped = oneIn(3);
        if (grouped) {
            available = new ArrayList<>();
            clauses += groupBy(from.columns(), available, !outer.isEmpty());
        }
        List<Term> items = new ArrayList<>();
        if (wanted == null) {
            for (int i = random.nextInt(4); i >= 0; i--)
                items.add(terms(available).any());
        } else {
            for (Kind kind : wanted) items.add(new Term(terms(available).of(kind), kind));
        }
        if (!grouped && depth > 0 && wanted == null && oneIn(4)) {
            items.add(oneIn(2) ? scalar(depth - 1, visible) : new Term(condition(depth, visible), Kind.BOOLEAN));
        }
        if (wanted == null && oneIn(5)) items.addAll(new RandomWindows(random, available, items).calls());
        else if (oneIn(10)) clauses += " QUALIFY " + new RandomWindows(random, available, List.of()).condition();
        StringJoiner list = new StringJoiner(", ");
        for (int i = 0; i < items.size(); i++) list.add(items.get(i).sql() + " AS c" + i);
        return new Select(
                "SELECT " + (oneIn(8) && (outer.isEmpty() || !grouped) ? "DISTINCT " : "") + list + " FROM "
                        + from.sql() + clauses,
                items.stream().map(Term::kind).toList());
    }

    /** Adds to the results the keys and some aggregates. */
    private String groupBy(List<Term> columns, List<Term> results, boolean correlated) {
        RandomExpressions terms = terms(columns);
        for (int i = random.nextInt(4); i > 0; i--) {
            Term key = terms.any();
            if (columns.stream().anyMatch(column -> key.sql().contains(column.sql()))) results.add(key);
        }
        String keys = results.stream().map(Term::sql).collect(Collectors.joining(", "));
        String clause = keys.isEmpty() ? "" : " GROUP BY " + keys;
        if (!keys.isEmpty() && !correlated && oneIn(4)) {
            clause = " GROUP BY "
                    + pick("ROLLUP (%s)", "CUBE (%s)", "GROUPING SETS ((%s), ())")
                            .formatted(keys);
            results.add(new Term("grouping(" + keys + ")", Kind.INTEGER));
        }
        for (int i = random.nextInt(3); i >= 0; i--) results.add(aggregate(terms));
        return clause + (oneIn(4) ? " HAVING " + terms(results).condition() : "");
    }

    private Term aggregate(RandomExpressions terms) {
        Term value = terms.scalar();
        Kind number = pick(Kind.INTEGER, Kind.INTEGER, Kind.REAL, Kind.DECIMAL);
        String filter = oneIn(5) ? " FILTER (WHERE " + terms.condition() + ")" : "";
        String distinct = oneIn(4) ? "DISTINCT " : "";
        String text = "(" + terms.of(Kind.TEXT) + ")";
        String integer = "(" + terms.of(Kind.INTEGER) + ")::BIGINT";
        return switch (random.nextInt(14)) {
            case 0, 1 -> new Term("count(*)" + filter, Kind.INTEGER);
            case 2, 3 -> new Term("count(" + pick("", "DISTINCT ") + terms.any().sql() + ")" + filter, Kind.INTEGER);
            case 4, 5, 6 ->
                new Term("(sum(" + distinct + terms.of(number) + ")" + filter + ")" + narrowing(number), number);
            case 7, 8 -> new Term(pick("min(", "max(") + value.sql() + ")" + filter, value.kind());
            case 9 -> new Term(pick("bool_and(", "bool_or(") + terms.condition() + ")" + filter, Kind.BOOLEAN);
            case 10 -> new Term("string_agg(" + distinct + text + ", '-' ORDER BY " + text + ")" + filter, Kind.TEXT);
            case 11 ->
                new Term(
                        "array_agg(" + distinct + integer + " ORDER BY " + integer + direction() + ")" + filter,
                        Kind.ARRAY);
            case 12 ->
                new Term(
                        "quantile_disc(" + value.sql() + ", " + pick("0.0", "0.25", "0.5", "1.0") + ")" + filter,
                        value.kind());
            default -> new Term(pick("arg_min(", "arg_max(") + text + " || '.', " + text + ")" + filter, Kind.TEXT);
        };
    }

    /** Keeps sums from widening until they overflow in one engine and not in the other. */
    static String narrowing(Kind number) {
        return number == Kind.INTEGER ? "::BIGINT" : number == Kind.DECIMAL ? "::DECIMAL(15, 3)" : "";
    }

    private String condition(int depth, List<Term> columns) {
        RandomExpressions terms = terms(columns);
        if (depth == 0 || !oneIn(3)) return terms.condition();
        List<Term> outer = oneIn(3) ? List.of() : columns;
        Term value = terms.scalar();
        String test = switch (random.nextInt(6)) {
            case 5 -> {
                Term other = terms.scalar();
                yield "(" + value.sql() + ", " + other.sql() + ")" + pick(" IN (", " NOT IN (")
                        + query(depth - 1, List.of(), List.of(value.kind(), other.kind()))
                                .sql() + ")";
            }
            case 0, 1 ->
                pick("", "NOT ") + "EXISTS (" + query(depth - 1, outer, null).sql() + ")";
            case 2, 3 ->
                value.sql() + pick(" IN", " IN", " NOT IN", " NOT IN", " " + terms.comparison() + pick(" ANY", " ALL"))
                        + " ("
                        + query(depth - 1, oneIn(2) ? List.of() : outer, List.of(value.kind()))
                                .sql() + ")";
            default -> {
                Term scalar = scalar(depth - 1, outer);
                yield scalar.kind() == Kind.ARRAY
                        ? scalar.sql() + " IS NULL"
                        : terms.of(scalar.kind()) + " " + terms.comparison() + " " + scalar.sql();
            }
        };
        return "(" + test + (oneIn(5) ? " OR " + terms.condition() : "") + ")";
    }

    private Term scalar(int depth, List<Term> outer) {
        if (oneIn(3)) {
            Kind kind =
                    terms(outer.isEmpty() ? table("t").columns() : outer).any().kind();
            return new Term(
                    "(SELECT * FROM (" + query(depth, outer, List.of(kind)).sql() + ")" + orderBy(1) + " LIMIT 1)",
                    kind);
        }
        Source from = from(depth, List.of());
        Term aggregate = aggregate(terms(from.columns()));
        String where = outer.isEmpty() ? terms(from.columns()).condition() : link(from.columns(), outer);
        return new Term(
                "(SELECT " + aggregate.sql() + " FROM " + from.sql() + " WHERE " + where + ")", aggregate.kind());
    }

    /** A condition between two sets of columns, mostly an equality. */
    private String link(List<Term> first, List<Term> second) {
        Term key = terms(first).scalar();
        String operator = oneIn(5) ? pick("<", ">=", "<>", "IS NOT DISTINCT FROM") : "=";
        String link = "(" + key.sql() + " " + operator + " " + terms(second).of(key.kind()) + ")";
        if (oneIn(5)) return "(" + link + pick(" AND ", " AND ", " OR ") + link(first, second) + ")";
        return oneIn(4) ? link + " AND " + terms(concat(first, second)).condition() : link;
    }

    private Source from(int depth, List<Term> outer) {
        Source left = source(depth, outer, aliases == 0 ? "t" : pick("u", "u", "v"));
        for (int joins = 0; joins < 2 && oneIn(aliases > 3 ? 8 : 3); joins++) {
            String kind = pick(
                    "JOIN",
                    "JOIN",
                    "JOIN",
                    "LEFT JOIN",
                    "LEFT JOIN",
                    "RIGHT JOIN",
                    "FULL JOIN",
                    "SEMI JOIN",
                    "ANTI JOIN");
            if (oneIn(10)) {
                String alias = "r" + aliases++;
                String sql = left.sql() + " CROSS JOIN unnest("
                        + terms(left.columns()).of(Kind.ARRAY) + ") " + alias + "(e)";
                left = new Source(sql, concat(left.columns(), List.of(new Term(alias + ".e", Kind.INTEGER))));
            } else if (depth > 0 && oneIn(10)) {
                Source right = derived(query(depth - 1, left.columns(), null));
                left = new Source(
                        left.sql() + pick(" JOIN", " LEFT JOIN") + " LATERAL " + right.sql() + " ON true",
                        concat(left.columns(), right.columns()));
            } else {
                Source right = source(depth, List.of(), joins == 0 ? pick("u", "u", "v") : "v");
                String sql =
                        left.sql() + " " + kind + " " + right.sql() + " ON " + link(left.columns(), right.columns());
                left = new Source(
                        sql,
                        kind.startsWith("SEMI") || kind.startsWith("ANTI")
                                ? left.columns()
                                : concat(left.columns(), right.columns()));
            }
        }
        return left;
    }

    private Source source(int depth, List<Term> outer, String table) {
        if (!definitions.isEmpty() && oneIn(2)) {
            String name = "w" + random.nextInt(definitions.size());
            return named(name, definitions.get(name));
        }
        return depth > 0 && oneIn(3) ? derived(query(depth - 1, oneIn(2) ? outer : List.of(), null)) : table(table);
    }

    private Source table(String name) {
        String alias = "r" + aliases++;
        return new Source(
                name + " " + alias,
                RandomTables.COLUMNS.stream()
                        .map(column -> new Term(alias + "." + column.name(), column.kind()))
                        .toList());
    }

    private Source derived(Select query) {
        return named("(" + query.sql() + ")", query.kinds());
    }

    private Source named(String source, List<Kind> kinds) {
        String alias = "r" + aliases++;
        return new Source(
                source + " " + alias,
                IntStream.range(0, kinds.size())
                        .mapToObj(i -> new Term(alias + ".c" + i, kinds.get(i)))
                        .toList());
    }

    private static List<Term> concat(List<Term> first, List<Term> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private RandomExpressions terms(List<Term> columns) {
        return new RandomExpressions(random, columns);
    }

    private boolean oneIn(int odds) {
        return random.nextInt(odds) == 0;
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
