package io.pdstore.oracle;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;

/**
 * Typed expressions over some columns. None can fail or overflow, and doubles stay multiples of a small power of two,
 * so that the order of evaluation changes no result.
 */
final class RandomExpressions {
    record Term(String sql, Kind kind) {}

    /** In a form, {X} is an expression of the kind with that letter, {x} a constant, and ? the letter of any one kind. */
    private static final Map<Kind, List<String>> FORMS = Map.of(
            Kind.INTEGER,
                    List.of(
                            "({I} + {I})",
                            "({I} - {i})",
                            "({I} % 7 * {i})",
                            "({I} % 5)",
                            "({I} // 3)",
                            "abs({I})",
                            "(- {I})",
                            "length({S})",
                            "year({D})",
                            "month({T})",
                            "extract(hour FROM {T})",
                            "day({D})",
                            "len({L})",
                            "({L})[{i}]",
                            "({B})::BIGINT",
                            "TRY_CAST({S} AS SMALLINT)::BIGINT",
                            "strpos({S}, {s})",
                            "CASE WHEN {B} THEN 1 ELSE 0 END",
                            "floor({R})::BIGINT"),
            Kind.REAL, List.of("({R} + {R})", "({R} * 2)", "({I} / 4)", "({R} - {I})", "({I})::DOUBLE", "abs({R})"),
            Kind.DECIMAL,
                    List.of("({M} + {m})", "({M} - {I} % 9)::DECIMAL(14, 3)", "({M} * 2)::DECIMAL(16, 3)", "abs({M})"),
            Kind.TEXT,
                    List.of(
                            "({S} || {s})",
                            "({S} || {S})",
                            "upper({S})",
                            "lower({S})",
                            "substring({S}, 1, 2)",
                            "({I})::VARCHAR",
                            "replace({S}, 'a', 'b')",
                            "regexp_replace({S}, '[0-9]+', 'n')",
                            "concat({S}, {I})",
                            "({D})::VARCHAR",
                            "strftime({T}, '%Y-%m')"),
            Kind.BOOLEAN,
                    List.of(
                            "({?} @ {?})",
                            "({?} @ {!})",
                            "({?} @ {!})",
                            "({I} @ {i})",
                            "({S} @ {s})",
                            "({!} @ {?})",
                            "({B} AND {B})",
                            "({B} AND {B})",
                            "({B} OR {B})",
                            "({B} OR {B})",
                            "(NOT {B})",
                            "({?} IS NULL)",
                            "({?} IS NOT NULL)",
                            "({?} IN ({!}, {!}, {!}))",
                            "({?} NOT IN ({!}, {!}))",
                            "({I} IN ({I}, {i}, NULL))",
                            "({?} BETWEEN {!} AND {!})",
                            "({?} IS DISTINCT FROM {?})",
                            "({?} IS NOT DISTINCT FROM {!})",
                            "({S} LIKE 'a%')",
                            "({S} LIKE '%b%')",
                            "({S} NOT LIKE 'k_')",
                            "({S} ILIKE 'B%')",
                            "({S} LIKE 'k%1')",
                            "({B} IS TRUE)",
                            "({B} IS NOT FALSE)",
                            "({I} @ {r})",
                            "({I} @ {m})",
                            "({M} @ {I})",
                            "({M} @ {m})",
                            "({D} @ {t})",
                            "({T} @ {D})",
                            "(({T})::DATE @ {d})",
                            "(year({T}) @ 2024)",
                            "(date_trunc('day', {T}) @ {t})",
                            "(date_trunc('month', {D}) @ {t})",
                            "list_contains({L}, {i})"),
            Kind.DATE, List.of("({T})::DATE", "({D} + 3)", "last_day({D})"),
            Kind.TIME,
                    List.of(
                            "date_trunc('day', {T})",
                            "date_trunc('hour', {T})",
                            "date_trunc('month', {T})",
                            "({T} + INTERVAL 5 HOUR)",
                            "({D})::TIMESTAMP"),
            Kind.ARRAY, List.of("[{I}, {I}]::BIGINT[]", "({L})[1:1]"));

    private static final List<String> ANY_FORMS = List.of(
            "CASE WHEN {B} THEN {?} ELSE {?} END",
            "CASE WHEN {B} THEN {?} END",
            "coalesce({?}, {?})",
            "coalesce({?}, {!})",
            "nullif({?}, {!})",
            "CASE {I} WHEN {i} THEN {!} WHEN {i} THEN {?} END");
    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final String LETTERS = "IRMSBDTL";
    private static final Pattern HOLE = Pattern.compile("\\{(.)}|@");
    private static final List<String> COMPARISONS = List.of("=", "=", "<>", "<", "<=", ">", ">=");

    private final Random random;
    private final List<Term> columns;

    RandomExpressions(Random random, List<Term> columns) {
        this.random = random;
        this.columns = columns;
    }

    static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    String comparison() {
        return pick(random, COMPARISONS);
    }

    /** Mostly a plain column. */
    Term any() {
        Term column = pick(random, columns);
        return random.nextInt(3) > 0 ? column : new Term(of(column.kind(), 1 + random.nextInt(2)), column.kind());
    }

    /** Any kind but an array, whose comparisons treat NULL elements in their own way. */
    Term scalar() {
        Term term = any();
        return term.kind() == Kind.ARRAY ? new Term("len(" + term.sql() + ")", Kind.INTEGER) : term;
    }

    String condition() {
        return of(Kind.BOOLEAN, 1 + random.nextInt(3));
    }

    String of(Kind kind) {
        return of(kind, random.nextInt(3) / 2);
    }

    String of(Kind kind, int depth) {
        if (depth == 0) {
            List<Term> fitting =
                    columns.stream().filter(column -> column.kind() == kind).toList();
            return fitting.isEmpty() || random.nextInt(15) == 0
                    ? pick(random, kind.constants())
                    : pick(random, fitting).sql();
        }
        boolean general = kind != Kind.ARRAY && random.nextInt(kind == Kind.BOOLEAN ? 15 : 4) == 0;
        Kind free = general ? kind : pick(random, KINDS.subList(0, KINDS.indexOf(Kind.ARRAY)));
        return HOLE.matcher(pick(random, general ? ANY_FORMS : FORMS.get(kind))).replaceAll(hole -> {
            if (hole.group(1) == null) return comparison();
            char letter = hole.group(1).charAt(0);
            Kind wanted = Character.isLetter(letter) ? KINDS.get(LETTERS.indexOf(Character.toUpperCase(letter))) : free;
            if (letter == '!' || Character.isLowerCase(letter)) return pick(random, wanted.constants());
            return of(wanted, wanted == Kind.BOOLEAN ? Math.max(depth - 1, random.nextInt(2)) : random.nextInt(depth));
        });
    }
}
