package io.pdstore.exec.sql;

import java.util.ArrayList;
import java.util.List;

/** Parses a GROUP BY clause, and spells out ROLLUP, CUBE and GROUPING SETS as a list of sets. */
final class GroupByParser {
    private static final int MAX_SETS = 4096;

    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final List<Expression> keys = new ArrayList<>();

    GroupByParser(Tokens tokens, ExpressionParser expressions) {
        this.tokens = tokens;
        this.expressions = expressions;
    }

    Query.GroupBy groupBy() {
        tokens.expect("by");
        if (tokens.accept("all")) return new Query.GroupBy(List.of(), List.of());
        List<List<Integer>> sets = element();
        while (tokens.accept(",")) sets = product(sets, element());
        return new Query.GroupBy(keys, sets);
    }

    private List<List<Integer>> element() {
        List<List<Integer>> sets = new ArrayList<>();
        if (tokens.accept("rollup", "(")) {
            sets.add(List.of());
            do {
                sets.addAll(product(List.of(sets.getLast()), List.of(set())));
                checkCount(sets.size());
            } while (tokens.accept(","));
        } else if (tokens.accept("cube", "(")) {
            sets.add(List.of());
            do sets = product(sets, List.of(set(), List.of()));
            while (tokens.accept(","));
        } else if (tokens.accept("grouping", "sets")) {
            tokens.expect("(");
            tokens.descend(1);
            do {
                sets.addAll(element());
                checkCount(sets.size());
            } while (tokens.accept(","));
            tokens.ascend(1);
        } else {
            return List.of(set());
        }
        tokens.expect(")");
        return sets;
    }

    private List<Integer> set() {
        if (tokens.accept("(", ")")) return List.of();
        Expression key = expressions.expression();
        List<Integer> set = new ArrayList<>();
        for (Expression field : key instanceof Expression.Row row ? row.fields() : List.of(key)) {
            set.add(keys.size());
            keys.add(field);
        }
        return set;
    }

    private List<List<Integer>> product(List<List<Integer>> left, List<List<Integer>> right) {
        checkCount(left.size() * right.size());
        List<List<Integer>> sets = new ArrayList<>();
        for (List<Integer> first : left) {
            for (List<Integer> second : right) {
                List<Integer> both = new ArrayList<>(first);
                both.addAll(second);
                sets.add(both);
            }
        }
        return sets;
    }

    private void checkCount(int sets) {
        if (sets > MAX_SETS)
            throw tokens.error(tokens.position(), "a query can have at most " + MAX_SETS + " grouping sets");
    }
}
