package io.pdstore.exec.bind;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Interval;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.Casts;
import io.pdstore.exec.function.Functions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.sql.Nesting;
import io.pdstore.exec.sql.SqlException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the whole of one statement is bound against, and the limits on its depth and size. */
final class Context {
    /** BETWEEN, CASE and aliases repeat an expression, so nesting them doubles its size at each level. */
    private static final int MAX_EXPRESSION_NODES = 2_000_000;

    private final String sql;
    private final Catalog catalog;
    private final List<@Nullable Object> parameters;
    private final Map<String, Expr> niladics = new HashMap<>();
    private int depth;
    private int deepest;

    Context(String sql, Catalog catalog, List<@Nullable Object> parameters) {
        this.sql = sql;
        this.catalog = catalog;
        this.parameters = parameters;
    }

    Catalog catalog() {
        return catalog;
    }

    Expr parameter(int index) {
        return literal(parameters.get(index));
    }

    /** A call without arguments. One that gives a constant, such as the time, gives the same throughout the statement. */
    Expr niladic(String name) {
        return niladics.computeIfAbsent(name, _ -> Functions.bind(name, List.of()));
    }

    private static Expr literal(@Nullable Object value) {
        return switch (value) {
            case null -> new Expr.Literal(Type.NULL, null);
            case String _ -> new Expr.Literal(Type.VARCHAR, value);
            case Long _ -> new Expr.Literal(Type.BIGINT, value);
            case Boolean _ -> new Expr.Literal(Type.BOOLEAN, value);
            case Double _ -> new Expr.Literal(Type.DOUBLE, value);
            case LocalDate _ -> new Expr.Literal(Type.DATE, value);
            case LocalDateTime _ -> new Expr.Literal(Type.TIMESTAMP, value);
            case Interval _ -> new Expr.Literal(Type.INTERVAL, value);
            case BigInteger number -> Casts.cast(literal(number.toString()), Type.HUGEINT);
            case BigDecimal number -> {
                long scale = Math.max(number.scale(), 0);
                long precision = Math.max((long) number.precision() - number.scale(), 0) + scale;
                yield precision > Type.MAX_PRECISION
                        ? literal(number.doubleValue())
                        : new Expr.Literal(Type.decimal((int) precision, (int) scale), number.setScale((int) scale));
            }
            case List<?> list -> {
                List<Expr> elements = new ArrayList<>();
                for (Object element : list) elements.add(literal(element));
                yield Functions.bind("list_value", elements);
            }
            default ->
                throw new PdStoreException(
                        "a parameter cannot be a " + value.getClass().getName());
        };
    }

    SqlException error(int position, String problem) {
        return new SqlException(sql, position, problem);
    }

    /** Runs a step whose errors do not know their place. */
    <T> T at(int position, Supplier<T> step) {
        try {
            return step.get();
        } catch (PdStoreException e) {
            throw placed(e, position);
        }
    }

    SqlException placed(PdStoreException e, int position) {
        return e instanceof SqlException placed ? placed : error(position, String.valueOf(e.getMessage()));
    }

    void descend(int levels, int position) {
        reach(levels, position);
        depth += levels;
    }

    void ascend(int levels) {
        depth -= levels;
    }

    /** Counts something so many levels high, bound earlier, as standing here. */
    void reach(int levels, int position) {
        deepest = Math.max(deepest, depth + levels);
        if (deepest > Nesting.MAX_LEVELS) throw error(position, Nesting.TOO_DEEP);
    }

    /** Starts to measure the height of what is bound next, and returns the argument for {@link #height}. */
    int mark() {
        int mark = deepest;
        deepest = depth;
        return mark;
    }

    int height(int mark) {
        int height = deepest - depth;
        deepest = Math.max(deepest, mark);
        return height;
    }

    static void checkSize(Expr expr) {
        if (Exprs.size(expr, MAX_EXPRESSION_NODES) >= MAX_EXPRESSION_NODES) {
            throw new PdStoreException(
                    "this expression is too large: written out, it has over " + MAX_EXPRESSION_NODES + " terms");
        }
    }
}
