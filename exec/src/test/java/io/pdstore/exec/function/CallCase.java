package io.pdstore.exec.function;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Expr;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One call from calls.txt, which says how calls are written. */
record CallCase(String name, List<Argument> arguments, String condition, boolean approximate) {
    /** A constant, or a column of values that are given as text. */
    record Argument(String source, Type type, List<String> values, boolean constant) {
        String sql(String value) {
            if (value == null) return type.equals(Type.NULL) ? "NULL" : "NULL::" + type;
            boolean bare = constant && !source.contains("::");
            if (bare && !type.equals(Type.VARCHAR)) return "(" + value + ")";
            return "'" + value.replace("'", "''").replace("\0", "' || chr(0) || '") + (bare ? "'" : "'::" + type);
        }

        Expr literal(String value) {
            return Calls.constant(Casts.cast(new Expr.Literal(Type.VARCHAR, value), type));
        }
    }

    static List<CallCase> all() throws IOException {
        Map<String, Argument> sets = new HashMap<>();
        List<CallCase> cases = new ArrayList<>();
        try (var in = CallCase.class.getResourceAsStream("calls.txt")) {
            for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
                if (line.isBlank() || line.startsWith("#")) continue;
                List<String> cells = List.of(line.split(" +¦ ?", -1));
                if (line.startsWith("$")) define(cells, sets);
                else expand(cells, sets, cases);
            }
        }
        return cases;
    }

    private static void define(List<String> cells, Map<String, Argument> sets) {
        String[] head = cells.getFirst().split(" ", 2);
        List<String> values =
                new ArrayList<>(cells.stream().skip(1).map(CallCase::unescape).toList());
        values.add(null);
        sets.put(head[0], new Argument(head[0], type(head[1]), values, false));
    }

    private static String unescape(String text) {
        return text.replace('␣', ' ').replace('␤', '\n').replace('␀', '\0').replace("∅", "");
    }

    private static void expand(List<String> cells, Map<String, Argument> sets, List<CallCase> cases) {
        List<List<Argument>> calls = List.of(List.of());
        String condition = "true";
        boolean approximate = false;
        for (String cell : cells.subList(1, cells.size())) {
            if (cell.startsWith("where ")) {
                condition = cell.substring("where ".length());
            } else if (cell.equals("approximately")) {
                approximate = true;
            } else {
                List<Argument> choices = Stream.of(cell.split(" ; ", -1))
                        .flatMap(choice -> arguments(choice, sets))
                        .toList();
                calls = calls.stream()
                        .flatMap(before -> choices.stream()
                                .map(next -> Stream.concat(before.stream(), Stream.of(next))
                                        .toList()))
                        .toList();
            }
        }
        for (String name : cells.getFirst().split(" ", -1)) {
            for (List<Argument> arguments : calls) cases.add(new CallCase(name, arguments, condition, approximate));
        }
    }

    private static Stream<Argument> arguments(String text, Map<String, Argument> sets) {
        if (text.startsWith("$")) return Stream.of(requireNonNull(sets.get(text), text));
        if (!text.startsWith("each ")) return Stream.of(constant(text));
        Argument set = sets.get(text.substring("each ".length()));
        String cast = set.type.equals(Type.VARCHAR) ? "" : "::" + set.type;
        return set.values.stream()
                .filter(Objects::nonNull)
                .map(value -> new Argument("'" + value + "'" + cast, set.type, List.of(value), true));
    }

    private static Argument constant(String text) {
        if (text.equals("NULL")) return new Argument(text, Type.NULL, Collections.singletonList(null), true);
        if (text.startsWith("'")) {
            int end = text.lastIndexOf('\'');
            Type type = end == text.length() - 1 ? Type.VARCHAR : type(text.substring(end + 3));
            return new Argument(text, type, List.of(unescape(text.substring(1, end))), true);
        }
        BigDecimal number = new BigDecimal(text);
        Type decimal = Type.decimal(text.replaceAll("\\D", "").length(), Math.max(0, number.scale()));
        return new Argument(text, text.contains(".") ? decimal : Type.BIGINT, List.of(text), true);
    }

    static Type type(String text) {
        if (text.endsWith("[]")) return Type.arrayOf(type(text.substring(0, text.length() - 2)));
        List<String> words = Stream.of(text.split("[(,)]", -1))
                .filter(word -> !word.isEmpty())
                .toList();
        return Casts.typeNamed(
                words.getFirst(), words.stream().skip(1).map(Integer::valueOf).toList());
    }

    Expr bind(List<Expr> given) {
        if (name.startsWith("::")) return Casts.cast(given.getFirst(), type(name.substring(2)));
        if (name.startsWith("?::")) return Casts.tryCast(given.getFirst(), type(name.substring(3)));
        for (Comparison comparison : Comparison.values()) {
            if (comparison.symbol().equals(name)) return Casts.compare(comparison, given.get(0), given.get(1));
        }
        return Functions.bind(name, given);
    }

    /** The call for DuckDB, in which the columns are named a, b, c and so on by their position. */
    String sql() {
        List<String> given = IntStream.range(0, arguments.size())
                .mapToObj(i -> arguments.get(i).constant
                        ? arguments.get(i).sql(arguments.get(i).values.getFirst())
                        : column(i))
                .toList();
        if (name.startsWith("::")) return given.getFirst() + name;
        if (name.startsWith("?::")) return "TRY_CAST(" + given.getFirst() + " AS " + name.substring(3) + ")";
        if (name.endsWith("like"))
            return given.get(0) + " " + name + " " + given.get(1) + (given.size() > 2 ? " ESCAPE " + given.get(2) : "");
        if (!Character.isLetter(name.charAt(0)))
            return given.size() == 1 ? name + given.getFirst() : String.join(" " + name + " ", given);
        return (name.equals("position") ? "\"position\"" : name) + "(" + String.join(", ", given) + ")";
    }

    static String column(int position) {
        return Character.toString('a' + position);
    }

    @Override
    public String toString() {
        return name + arguments.stream().map(Argument::source).toList();
    }
}
