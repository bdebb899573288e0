package io.pdstore.exec.function;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Variable;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** DuckDB computes the primitive calls that an aggregate is written in, and then the aggregate itself to compare. */
class AggregatesTest {
    private static final Map<String, List<String>> COLUMNS = Map.of(
            "BIGINT", List.of("4", "-1", "4", "9"),
            "DECIMAL(9,2)", List.of("1.25", "7", "-3.5", "1.25"),
            "BOOLEAN", List.of("true", "false", "true"),
            "VARCHAR", List.of("b", "", "a,c"),
            "DATE", List.of("2020-01-01", "2020-01-04"),
            "INTERVAL", List.of("1 day", "36 hours", "2 days", "30 minutes"));

    /** A call on the column x; arg_min and its kin also get the key, and the quantiles a fraction. */
    @Test
    void everyAggregateThatDuckDbHasAgrees() throws SQLException {
        Set<String> compared = new TreeSet<>();
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duckDb.createStatement()) {
            statement.execute("SET threads = 1");
            for (String type : COLUMNS.keySet()) {
                for (List<String> values : List.of(COLUMNS.get(type), List.<String>of())) {
                    List<String> rows = new ArrayList<>(values);
                    rows.addFirst(null);
                    for (String name : Aggregates.names()) {
                        if (new Trial(duckDb, CallCase.type(type), rows).compare(name)) compared.add(name);
                    }
                }
            }
        }
        assertThat(compared).isEqualTo(Aggregates.names());
    }

    private record Trial(Connection duckDb, Variable x, Variable key, Batch rows, Map<Variable, FlatVector> results) {
        Trial(Connection duckDb, Type type, List<String> texts) {
            this(
                    duckDb,
                    new Variable("x", type),
                    new Variable("key", Type.BIGINT),
                    new Batch(new HashMap<>(), texts.size()),
                    new HashMap<>());
            rows.columns().put(x, parse(type, texts));
            rows.columns()
                    .put(
                            key,
                            JavaValues.vector(
                                    Type.BIGINT,
                                    LongStream.range(0, texts.size()).boxed().toList()));
        }

        boolean compare(String name) {
            List<Expr> arguments = name.equals("count_star")
                    ? List.of()
                    : name.startsWith("quantile")
                            ? List.of(x, new Expr.Literal(Type.DOUBLE, 0.25))
                            : name.matches("arg_?m..|m.._by") ? List.of(x, key) : List.of(x);
            String expected;
            try {
                expected = ask(name, arguments, null);
            } catch (SQLException unsupported) {
                return false;
            }
            Expr bound = Aggregates.bind(name, arguments, false, null, List.of(), this::register);
            if (bound.type().equals(Type.INTERVAL)) {
                // Intervals of one length may be spelled differently.
                Expr spelled = Casts.cast(new Expr.Literal(Type.VARCHAR, expected), Type.INTERVAL);
                expected = new Batch(results, 1)
                        .texts(Functions.call("epoch_us", spelled))
                        .getFirst();
                bound = Functions.call("epoch_us", bound);
            }
            assertThat(new Batch(results, 1).texts(bound))
                    .as("%s(%s)", name, x.type())
                    .containsExactly(expected);
            return true;
        }

        private Expr register(AggregateCall call) {
            Variable result = new Variable("result", call.type());
            try {
                results.put(
                        result,
                        parse(
                                call.type(),
                                Collections.singletonList(ask(call.kind().name(), call.arguments(), call.filter()))));
            } catch (SQLException e) {
                throw new AssertionError(e);
            }
            return result;
        }

        private static FlatVector parse(Type type, List<String> texts) {
            return Conversions.body(Type.VARCHAR, type, false)
                    .apply(new FlatVector[] {JavaValues.vector(Type.VARCHAR, texts)}, texts.size(), Scratch.UNPOOLED);
        }

        private String ask(String name, List<Expr> arguments, Expr filter) throws SQLException {
            StringJoiner columns = new StringJoiner(", ");
            StringJoiner given = new StringJoiner(", ");
            columns.add(column(filter == null ? Expr.Literal.TRUE : filter) + " AS kept");
            for (int i = 0; i < arguments.size(); i++) {
                columns.add(column(arguments.get(i)) + " AS " + CallCase.column(i));
                given.add(
                        arguments.get(i) instanceof Expr.Literal literal
                                ? String.valueOf(literal.value())
                                : CallCase.column(i));
            }
            try (Statement statement = duckDb.createStatement();
                    ResultSet result = statement.executeQuery(
                            "SELECT " + name + "(" + given + ")::VARCHAR FROM (SELECT " + columns + ") WHERE kept")) {
                result.next();
                return result.getString(1);
            }
        }

        private String column(Expr expr) {
            return rows.texts(expr).stream()
                    .map(text -> (text == null ? "NULL" : "'" + text + "'") + "::" + expr.type())
                    .collect(Collectors.joining(", ", "unnest([", "])"));
        }
    }
}
