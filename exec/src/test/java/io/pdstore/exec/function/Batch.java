package io.pdstore.exec.function;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.value.Doubles;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Variable;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Rows of some variables, on which a bound expression can be evaluated with no executor. */
record Batch(Map<Variable, FlatVector> columns, int count) {
    /** The given rows, with a value that is likely to overflow left under each NULL. */
    Batch take(int[] rows, boolean contiguous) {
        Map<Variable, FlatVector> taken = new HashMap<>();
        columns.forEach((variable, column) -> {
            FlatVector vector = column.take(rows, rows.length, Scratch.UNPOOLED);
            VectorBuilder copy = new VectorBuilder(variable.type(), rows.length, Scratch.UNPOOLED);
            for (int row = 0; row < rows.length; row++) {
                if (vector instanceof LongVector && vector.isNull(row)) copy.addLong(Long.MIN_VALUE);
                else copy.add(vector, row);
            }
            taken.put(
                    variable,
                    contiguous || vector instanceof LongVector ? copy.build().withNulls(vector.nulls()) : vector);
        });
        return new Batch(taken, rows.length);
    }

    Batch row(int row) {
        return take(new int[] {row}, false);
    }

    List<String> texts(Expr expr) {
        FlatVector result = evaluate(expr);
        return IntStream.range(0, count)
                .mapToObj(row -> result.isNull(row) ? null : ValueText.toString(expr.type(), result, row))
                .toList();
    }

    FlatVector evaluate(Expr expr) {
        if (expr instanceof Variable variable) return columns.get(variable);
        if (expr instanceof Expr.Call call) {
            FlatVector[] arguments =
                    call.arguments().stream().map(this::evaluate).toArray(FlatVector[]::new);
            return call.function().body().apply(arguments, count, Scratch.UNPOOLED);
        }
        if (expr instanceof Expr.Literal literal)
            return JavaValues.vector(expr.type(), Collections.nCopies(count, literal.value()));
        return JavaValues.vector(
                expr.type(),
                IntStream.range(0, count).mapToObj(row -> row(row).value(expr)).toList());
    }

    private Object value(Expr expr) {
        return switch (expr) {
            case Expr.Case choice ->
                value(
                        Objects.equals(value(choice.conditions().getFirst()), true)
                                ? choice.results().getFirst()
                                : choice.otherwise());
            case Expr.Coalesce first ->
                first.operands().stream()
                        .map(this::value)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
            case Expr.IsNull test -> value(test.operand()) == null;
            case Expr.Not not -> value(not.operand()) instanceof Boolean truth ? !truth : null;
            case Expr.HasPrefix test ->
                value(test.operand()) instanceof String text ? text.startsWith(test.prefix()) : null;
            case Expr.And and -> {
                List<Object> values = and.operands().stream().map(this::value).toList();
                yield values.contains(false) ? Boolean.FALSE : values.contains(null) ? null : Boolean.TRUE;
            }
            case Expr.Compare compare -> compare(compare);
            default -> JavaValues.get(expr.type(), evaluate(expr), 0);
        };
    }

    private Boolean compare(Expr.Compare compare) {
        assertThat(compare.left().type()).isEqualTo(compare.right().type());
        FlatVector left = evaluate(compare.left());
        FlatVector right = evaluate(compare.right());
        if (left.isNull(0) || right.isNull(0)) return null;
        if (left instanceof BytesVector bytes)
            return compare.comparison().holds(bytes.compare(0, (BytesVector) right, 0));
        long a = Loops.values(left)[0];
        long b = Loops.values(right)[0];
        return compare.comparison()
                .holds(
                        compare.left().type().isDouble()
                                ? Long.compare(Doubles.key(a), Doubles.key(b))
                                : Long.compare(a, b));
    }
}
