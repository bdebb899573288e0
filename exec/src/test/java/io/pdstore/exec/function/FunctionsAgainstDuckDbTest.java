package io.pdstore.exec.function;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.function.CallCase.Argument;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.ScalarFunction.Trait;
import io.pdstore.exec.plan.Variable;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Runs every call in calls.txt on all combinations of its columns' values, here and in DuckDB. */
class FunctionsAgainstDuckDbTest {
    private static final String ERROR = "an error";

    private record Answer(List<String> inputs, String text, String type) {}

    private final Set<String> tables = new HashSet<>();

    @Test
    void everyCallAgrees() throws IOException, SQLException {
        List<String> differences = new ArrayList<>();
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:")) {
            execute(duckDb, "SET threads = 1; SET TimeZone = 'UTC'; PRAGMA disable_optimizer");
            for (CallCase call : CallCase.all()) {
                try {
                    check(call, ask(duckDb, call));
                } catch (AssertionError | RuntimeException e) {
                    differences.add(call + ": " + e);
                }
            }
        }
        assertThat(String.join("\n", differences)).isEmpty();
    }

    @Test
    void everyFunctionIsCalled() throws IOException {
        Set<String> missing = new TreeSet<>(Functions.names());
        CallCase.all().forEach(call -> missing.remove(call.name()));
        assertThat(missing)
                .containsExactly(
                        "current_date",
                        "current_timestamp",
                        "error",
                        "get_current_timestamp",
                        "now",
                        "random",
                        "today");
    }

    private static void execute(Connection duckDb, String sql) throws SQLException {
        try (Statement statement = duckDb.createStatement()) {
            statement.execute(sql);
        }
    }

    private String table(Connection duckDb, Argument set) throws SQLException {
        String name = '"' + set.source() + '"';
        if (tables.add(name)) {
            // Some of DuckDB's functions take no BIGINT.
            String narrowing = set.source().endsWith("32") ? "::INTEGER" : "";
            String rows = IntStream.range(0, set.values().size())
                    .mapToObj(i -> "(" + i + ", " + set.sql(set.values().get(i)) + narrowing + ")")
                    .collect(Collectors.joining(", "));
            execute(duckDb, "CREATE TABLE " + name + " AS VALUES " + rows);
        }
        return name;
    }

    /** No answers if DuckDB refuses the call as a whole. */
    private List<Answer> ask(Connection duckDb, CallCase call) throws SQLException {
        StringBuilder rows = new StringBuilder();
        StringBuilder from = new StringBuilder("(SELECT 1)");
        for (int i = 0; i < call.arguments().size(); i++) {
            Argument argument = call.arguments().get(i);
            rows.append(argument.constant() ? ", 0" : ", row" + i);
            if (!argument.constant())
                from.append(", %s t%d(row%d, %s)".formatted(table(duckDb, argument), i, i, CallCase.column(i)));
        }
        String sql = "SELECT v::VARCHAR, failed, typeof(v)" + rows + " FROM (SELECT *, TRY(" + call.sql() + ") v, TRY(("
                + call.sql() + ") IS NULL) IS NULL failed FROM " + from + ") WHERE (" + call.condition()
                + ") IS NOT FALSE";
        List<Answer> answers = new ArrayList<>();
        try (Statement statement = duckDb.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            while (result.next()) {
                List<String> inputs = new ArrayList<>();
                for (Argument argument : call.arguments())
                    inputs.add(argument.values().get(result.getInt(4 + inputs.size())));
                answers.add(
                        new Answer(inputs, result.getBoolean(2) ? ERROR : result.getString(1), result.getString(3)));
            }
        } catch (SQLException refused) {
            return List.of();
        }
        return answers;
    }

    private static void check(CallCase call, List<Answer> answers) {
        Map<Variable, FlatVector> columns = new HashMap<>();
        List<Expr> arguments = new ArrayList<>();
        for (Argument argument : call.arguments()) {
            int position = arguments.size();
            Variable variable = new Variable(argument.source(), argument.type());
            arguments.add(
                    argument.constant() ? argument.literal(argument.values().getFirst()) : variable);
            columns.put(
                    variable,
                    JavaValues.vector(
                            argument.type(),
                            answers.stream()
                                    .map(answer -> Calls.value(argument.literal(answer.inputs.get(position))))
                                    .toList()));
        }
        Expr expr;
        try {
            expr = call.bind(arguments);
        } catch (PdStoreException refused) {
            if (answers.stream().allMatch(answer -> answer.text == null || answer.text.equals(ERROR))) return;
            throw refused;
        }
        if (answers.isEmpty()) throw new AssertionError("DuckDB refuses this");
        checkType(expr.type(), answers.getFirst().type);
        Batch batch = new Batch(columns, answers.size());
        List<String> texts = IntStream.range(0, batch.count())
                .mapToObj(row -> textOrError(batch.row(row), expr))
                .toList();
        List<String> wrong = IntStream.range(0, batch.count())
                .filter(row -> !agree(texts.get(row), answers.get(row), call.approximate()))
                .mapToObj(
                        row -> answers.get(row).inputs + " gives " + texts.get(row) + ", not " + answers.get(row).text)
                .toList();
        if (!wrong.isEmpty())
            throw new AssertionError(wrong.size() + " rows, such as " + wrong.subList(0, Math.min(4, wrong.size())));
        int[] good = IntStream.range(0, batch.count())
                .filter(row -> !ERROR.equals(texts.get(row)))
                .toArray();
        if (good.length < batch.count())
            assertThat(Exprs.anyCallHas(expr, Trait.MAY_FAIL)).as("MAY_FAIL").isTrue();
        for (boolean contiguous : new boolean[] {false, true}) {
            assertThat(batch.take(good, contiguous).texts(expr))
                    .isEqualTo(IntStream.of(good).mapToObj(texts::get).toList());
        }
        checkPromises(expr, batch.take(good, true));
    }

    /** Only a decimal's scale shows in its values; its precision may be larger here, where all integers are BIGINT. */
    private static void checkType(Type type, String expected) {
        if (expected.contains("NULL")) return;
        String plain = expected.replaceAll("INTEGER|TINYINT|UBIGINT", "BIGINT").replace(" WITH TIME ZONE", "");
        if (!type.toString().replaceAll("\\(\\d+", "(").equals(plain.replaceAll("\\(\\d+", "(")))
            throw new AssertionError(type + ", not " + expected);
    }

    private static String textOrError(Batch row, Expr expr) {
        try {
            return row.texts(expr).getFirst();
        } catch (PdStoreException e) {
            return ERROR;
        }
    }

    private static boolean agree(String actual, Answer answer, boolean approximate) {
        if (actual == null || answer.text == null) return actual == null && answer.text == null;
        String expected = answer.text.replace("-nan", "nan");
        if (answer.type.endsWith("ZONE")) expected = expected.replace("+00", "");
        if (actual.equals(expected)) return true;
        if (!approximate || !(actual + expected).matches("[-+.e\\d]+")) return false;
        return Math.abs(Double.parseDouble(actual) - Double.parseDouble(expected))
                <= 4 * Math.ulp(Double.parseDouble(expected));
    }

    /** The executor relies on STRICT and on the grain. */
    private static void checkPromises(Expr expr, Batch batch) {
        if (!(expr instanceof Expr.Call call)) return;
        FlatVector result = batch.evaluate(call);
        for (Expr argument : call.arguments()) {
            FlatVector values = batch.evaluate(argument);
            for (int row = 0; row < batch.count() && call.function().has(Trait.STRICT); row++) {
                assertThat(result.isNull(row) || !values.isNull(row))
                        .as("STRICT")
                        .isTrue();
            }
            long grain = call.function().grainMicros();
            if (grain > 0 && argument instanceof Variable time) {
                FlatVector rounded = Loops.unary(micros -> micros - Math.floorMod(micros, grain))
                        .apply(new FlatVector[] {values}, batch.count(), Scratch.UNPOOLED);
                assertThat(new Batch(Map.of(time, rounded), batch.count()).texts(call))
                        .as("grain")
                        .isEqualTo(batch.texts(call));
            }
        }
    }
}
