package io.pdstore.oracle;

import io.pdstore.oracle.RandomExpressions.Term;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Window calls. Those that tell apart rows that tie are ordered by all that the query outputs, so ties are equal rows. */
final class RandomWindows {
    private static final List<String> EDGES = List.of(
            "UNBOUNDED PRECEDING",
            "3 PRECEDING",
            "1 PRECEDING",
            "CURRENT ROW",
            "1 FOLLOWING",
            "4 FOLLOWING",
            "UNBOUNDED FOLLOWING");

    private final Random random;
    private final RandomExpressions terms;
    private final List<Term> columns;
    private final List<Term> outputs;
    private final String partition;

    RandomWindows(Random random, List<Term> columns, List<Term> outputs) {
        this.random = random;
        this.terms = new RandomExpressions(random, columns);
        this.columns = columns;
        this.outputs = List.copyOf(outputs);
        this.partition = random.nextInt(3) == 0
                ? ""
                : "PARTITION BY " + terms.any().sql()
                        + (random.nextInt(4) == 0 ? ", " + terms.any().sql() : "");
    }

    List<Term> calls() {
        if (random.nextBoolean()) return List.of(positional());
        return random.nextBoolean() ? List.of(byPeers()) : List.of(byPeers(), byPeers());
    }

    String condition() {
        String function = pick("row_number()", "row_number()", "rank()", "dense_rank()");
        return function + over(columns, "") + pick(" = 1", " <= 3", " < 3", " = 2", " > 2");
    }

    private Term positional() {
        Term value = terms.any();
        List<Term> order =
                Stream.concat(Stream.of(terms.any(), value), outputs.stream()).toList();
        return switch (random.nextInt(6)) {
            case 0 -> new Term(pick("row_number()", "ntile(3)", "ntile(50)") + over(order, ""), Kind.INTEGER);
            case 1 ->
                new Term(
                        pick("lag(", "lead(") + value.sql() + pick("", ", 2", ", 0", ", 1, " + value.sql()) + ")"
                                + over(order, ""),
                        value.kind());
            case 2 -> {
                String call = pick("first_value(%s%s)", "last_value(%s%s)", "nth_value(%s, 2%s)")
                        .formatted(value.sql(), pick("", " IGNORE NULLS"));
                yield new Term(call + over(order, frame("ROWS")), value.kind());
            }
            default -> aggregate(value, "", over(order, frame("ROWS")));
        };
    }

    private Term byPeers() {
        List<Term> order = random.nextInt(4) == 0 ? List.of() : List.of(terms.any());
        String filter = random.nextInt(5) == 0 ? " FILTER (WHERE " + terms.condition() + ")" : "";
        return switch (random.nextInt(6)) {
            case 0 -> new Term(pick("rank()", "dense_rank()") + over(order, ""), Kind.INTEGER);
            case 1 ->
                new Term("floor(" + pick("percent_rank()", "cume_dist()") + over(order, "") + " * 64)", Kind.REAL);
            case 2 -> {
                Kind number = random.nextBoolean() ? Kind.INTEGER : Kind.REAL;
                yield aggregate(terms.any(), filter, over(List.of(new Term(terms.of(number), number)), frame("RANGE")));
            }
            default -> aggregate(terms.any(), filter, over(order, ""));
        };
    }

    private Term aggregate(Term value, String filter, String over) {
        boolean number = value.kind() == Kind.INTEGER || value.kind() == Kind.REAL || value.kind() == Kind.DECIMAL;
        if (number && random.nextBoolean()) {
            return new Term(
                    "(sum(" + value.sql() + ")" + filter + over + ")" + RandomQueries.narrowing(value.kind()),
                    value.kind());
        }
        if (random.nextBoolean())
            return new Term(pick("min(", "max(") + value.sql() + ")" + filter + over, value.kind());
        return new Term(
                "count(" + pick("*", value.sql(), "DISTINCT " + value.sql()) + ")" + filter + over, Kind.INTEGER);
    }

    private String over(List<Term> order, String frame) {
        StringJoiner keys = new StringJoiner(", ", " ORDER BY ", "").setEmptyValue("");
        for (Term key : order) keys.add(key.sql() + pick("", "", " DESC", " NULLS FIRST", " DESC NULLS FIRST"));
        return " OVER (" + partition + keys + frame + ")";
    }

    private String frame(String unit) {
        int start = random.nextInt(EDGES.size() - 1);
        int end = random.nextInt(Math.max(1, start), EDGES.size());
        return " " + unit + " BETWEEN " + EDGES.get(start) + " AND " + EDGES.get(end);
    }

    private String pick(String... choices) {
        return RandomExpressions.pick(random, List.of(choices));
    }
}
