package io.pdstore.exec.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.time.Micros;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.ScalarFunction.Trait;
import io.pdstore.exec.plan.Variable;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class FunctionsTest {
    private static final Variable TEXT = new Variable("text", Type.VARCHAR);
    private static final Variable NUMBER = new Variable("number", Type.BIGINT);
    private static final Variable TIME = new Variable("time", Type.TIMESTAMP);

    @Test
    void theManualListsExactlyTheFunctionsThatExist() throws IOException {
        Set<String> listed = new TreeSet<>();
        for (String line : Files.readAllLines(Path.of("..", "docs", "functions.md"))) {
            if (!line.startsWith("| `") || line.matches("\\| `%[^`].*")) continue;
            String names = line.substring(0, line.indexOf(" | "));
            Pattern.compile("`([^`]+)`")
                    .matcher(names)
                    .results()
                    .forEach(name -> listed.add(name.group(1).replace("\\", "")));
        }
        Set<String> existing = new TreeSet<>(Functions.names());
        existing.addAll(Aggregates.names());
        assertThat(listed).isEqualTo(existing);
    }

    @Test
    void aFixedStartOfAPatternBecomesAPrefix() {
        Expr prefix = new Expr.HasPrefix(TEXT, "ab");
        assertThat(Functions.call("like", TEXT, Calls.text("ab")))
                .isEqualTo(new Expr.Compare(Comparison.EQUAL, TEXT, Calls.text("ab")));
        assertThat(Functions.call("like", TEXT, Calls.text("ab%%"))).isEqualTo(prefix);
        assertThat(Functions.call("starts_with", TEXT, Calls.text("ab"))).isEqualTo(prefix);
        assertThat(((Expr.And) Functions.call("like", TEXT, Calls.text("ab_d%"))).operands())
                .startsWith(prefix);
    }

    @Test
    void aComparisonWithAConstantLeavesTheColumnUncast() {
        Map<String, Expr> constants = Map.of(
                "BIGINT", new Expr.Literal(Type.decimal(2, 1), new BigDecimal("5.0")),
                "DOUBLE", Calls.integer(0),
                "DECIMAL(4,2)", Calls.integer(24),
                "HUGEINT", Calls.integer(1),
                "TIMESTAMP", Calls.text("2026-03-01"),
                "DATE", Casts.cast(Calls.text("2026-03-01"), Type.TIMESTAMP));
        constants.forEach((type, constant) -> {
            Variable column = new Variable("column", CallCase.type(type));
            Expr.Compare compare = (Expr.Compare) Casts.compare(Comparison.LESS, column, constant);
            assertThat(compare.left()).isSameAs(column);
            assertThat(compare.right()).isInstanceOf(Expr.Literal.class);
        });
    }

    @Test
    void callsOnTimestampsDeclareTheirCoarsestGrain() {
        assertThat(grain(Casts.cast(TIME, Type.DATE))).isEqualTo(Micros.DAY);
        assertThat(grain(Functions.call("year", TIME))).isEqualTo(Micros.DAY);
        assertThat(grain(Functions.call("date_part", Calls.text("hour"), TIME))).isEqualTo(Micros.HOUR);
        assertThat(grain(Functions.call("date_trunc", Calls.text("minute"), TIME)))
                .isEqualTo(Micros.MINUTE);
        assertThat(grain(Functions.call("strftime", TIME, Calls.text("%d %H")))).isEqualTo(Micros.HOUR);
        assertThat(grain(Functions.call("time_bucket", Calls.text("15 minutes"), TIME)))
                .isEqualTo(15 * Micros.MINUTE);
        assertThat(grain(Functions.call("date_diff", Calls.text("day"), TIME, TIME)))
                .isZero();
    }

    private static long grain(Expr call) {
        return ((Expr.Call) call).function().grainMicros();
    }

    @Test
    void aConstantThatFailsDoesSoOnlyWhenItIsReached() {
        Expr failing = Casts.cast(Calls.text("x"), Type.BIGINT);
        assertThat(Exprs.anyCallHas(failing, Trait.MAY_FAIL)).isTrue();
        assertThatThrownBy(() -> Calls.constant(failing)).hasMessageContaining("Cannot convert 'x' to BIGINT");
        Expr error = Functions.call("error", Calls.text("no good"));
        assertThatThrownBy(() -> Calls.constant(error))
                .isInstanceOf(PdStoreException.class)
                .hasMessage("no good");
    }

    @Test
    void mistakesAreExplained() {
        assertThatThrownBy(() -> Functions.call("substr", NUMBER))
                .hasMessage("substr cannot take (BIGINT); it takes (VARCHAR, BIGINT[, BIGINT])");
        assertThatThrownBy(() -> Functions.call("date_trunc", TEXT, TIME)).hasMessageContaining("needs a constant");
        assertThatThrownBy(() -> Functions.call("len char_length", TEXT)).hasMessageContaining("no function named");
        assertThatThrownBy(() -> Calls.constant(Functions.call("+", Calls.integer(Long.MAX_VALUE), Calls.integer(1))))
                .hasMessageStartingWith("The operator + overflows");
    }

    @Test
    void absurdSizesAreRefused() {
        Expr huge = Calls.integer(1L << 40);
        for (Expr call : List.of(
                Functions.call("repeat", Calls.text("a"), huge),
                Functions.call("lpad", Calls.text("a"), huge, Calls.text("b")),
                Functions.call("range", huge))) {
            assertThatThrownBy(() -> Calls.constant(call))
                    .isInstanceOf(PdStoreException.class)
                    .hasMessageContaining("64 MB");
        }
        assertThatThrownBy(() -> Functions.call("regexp_matches", TEXT, Calls.text("(".repeat(5000))))
                .hasMessageContaining("nested");
        assertThatThrownBy(() -> Functions.call("regexp_matches", TEXT, Calls.text("((a{1000}){1000}){1000}")))
                .isInstanceOf(PdStoreException.class);
        assertThat(Calls.isNull(Casts.tryCast(Calls.text("1e999999999999"), Type.HUGEINT)))
                .isTrue();
    }

    @Test
    void theClockAndRandomNumbers() {
        LocalDateTime before = LocalDateTime.now(ZoneOffset.UTC).minusSeconds(1);
        assertThat((LocalDateTime) Calls.value(Functions.call("now"))).isAfter(before);
        assertThat((LocalDate) Calls.value(Functions.call("today"))).isAfterOrEqualTo(before.toLocalDate());
        assertThat(new Batch(Map.of(), 20).texts(Functions.call("random")))
                .doesNotHaveDuplicates()
                .allSatisfy(text -> assertThat(Double.parseDouble(text)).isBetween(0.0, 1.0));
    }
}
