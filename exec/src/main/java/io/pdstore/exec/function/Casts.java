package io.pdstore.exec.function;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.value.Type.Kind;
import io.pdstore.exec.function.number.Exact;
import io.pdstore.exec.function.time.Micros;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.ScalarFunction;
import io.pdstore.exec.plan.ScalarFunction.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Casts that a query asks for, and those that make types agree. */
public final class Casts {
    private static final double EXACT_DOUBLE_LIMIT = 0x1p53;

    private Casts() {}

    public static Expr cast(Expr operand, Type type) {
        return convert(operand, type, false);
    }

    /** Gives NULL for a value that does not convert. */
    public static Expr tryCast(Expr operand, Type type) {
        return convert(operand, type, true);
    }

    private static Expr convert(Expr operand, Type type, boolean lenient) {
        Type from = operand.type();
        if (from.equals(type)) return operand;
        if (Calls.isNull(operand)) return new Expr.Literal(type, null);
        if (Calls.value(operand) instanceof Long value && type.isDouble())
            return new Expr.Literal(type, value.doubleValue());
        boolean mayFail = !lenient && Conversions.mayFail(from, type);
        ScalarFunction function = new ScalarFunction(
                Conversions.body(from, type, lenient),
                mayFail ? Set.of(Trait.STRICT, Trait.MAY_FAIL) : Set.of(Trait.STRICT),
                from.kind() == Kind.TIMESTAMP && type.kind() == Kind.DATE ? Micros.DAY : 0);
        return Calls.of(lenient ? "try_cast" : "cast", List.of(operand), type, function);
    }

    /** The operands, each cast to their {@link #commonType}. */
    public static List<Expr> unify(List<Expr> operands) {
        Type type = commonType(operands);
        List<Expr> unified = new ArrayList<>(operands.size());
        for (Expr operand : operands) unified.add(adapt(operand, type));
        return unified;
    }

    /** A string constant takes the type of the other operands, and an integer constant that of a decimal it fits. */
    public static Type commonType(List<Expr> operands) {
        Type type = Type.NULL;
        for (Expr operand : operands) {
            Object value = Calls.value(operand);
            if (!(value instanceof String || value instanceof Long)) type = common(type, operand.type());
        }
        for (Expr operand : operands) {
            if (!(Calls.value(operand) instanceof Long value)) continue;
            if (type.kind() != Kind.DECIMAL) type = common(type, Type.BIGINT);
            else if (!fitsDecimal(value, type)) type = common(type, Types.asDecimal(operand));
        }
        for (Expr operand : operands) {
            if (type.kind() == Kind.NULL) type = operand.type();
        }
        return type;
    }

    private static boolean fitsDecimal(long value, Type type) {
        long limit = Exact.power(Math.min(Types.wholeDigits(type), Type.MAX_LONG_PRECISION));
        return value > -limit && value < limit;
    }

    private static Type common(Type a, Type b) {
        Type common = Types.common(a, b);
        if (common != null) return common;
        throw new PdStoreException("Cannot mix " + a + " and " + b + ". Cast one to the type of the other");
    }

    /** A string constant that is no value of the type is a mistake in the query, and is reported at once. */
    private static Expr adapt(Expr operand, Type type) {
        Expr adapted = cast(operand, type);
        return Calls.value(operand) instanceof String ? requireNonNull(Calls.constant(adapted)) : adapted;
    }

    /** Casts a constant rather than the other side wherever that gives the same answer. */
    public static Expr compare(Comparison comparison, Expr left, Expr right) {
        List<Expr> sides = comparable(comparison, left, right);
        return new Expr.Compare(comparison, sides.get(0), sides.get(1));
    }

    private static List<Expr> comparable(Comparison comparison, Expr left, Expr right) {
        if (left.type().equals(right.type())) return List.of(left, right);
        Expr narrowed = narrow(right, left.type());
        if (narrowed != null) return List.of(left, narrowed);
        narrowed = narrow(left, right.type());
        if (narrowed != null) return List.of(narrowed, right);
        if (comparison == Comparison.EQUAL || comparison == Comparison.NOT_EQUAL) {
            if (isText(left) && !isText(right)) return List.of(adapt(left, right.type()), right);
            if (isText(right) && !isText(left)) return List.of(left, adapt(right, left.type()));
        }
        if (left.type().kind() == Kind.DECIMAL && right.type().kind() == Kind.DECIMAL) {
            // Unlike their common type, this never rounds digits away.
            int whole = Math.max(Types.wholeDigits(left.type()), Types.wholeDigits(right.type()));
            Type type = Types.decimal(
                    whole, Math.max(left.type().scale(), right.type().scale()));
            return List.of(cast(left, type), cast(right, type));
        }
        return unify(List.of(left, right));
    }

    private static boolean isText(Expr expr) {
        return expr.type().kind() == Kind.VARCHAR || expr.type().kind() == Kind.NULL;
    }

    /** The same number or time in another type, if it is a constant and that type has it. */
    private static @Nullable Expr narrow(Expr constant, Type type) {
        Object value = Calls.value(constant);
        if (value == null) return null;
        Type own = constant.type();
        boolean related = value instanceof Double real
                ? Types.isInteger(type) && Math.abs(real) < EXACT_DOUBLE_LIMIT
                : (Types.isExact(own) && Types.isExact(type)) || (Types.isMoment(own) && Types.isMoment(type));
        if (!related) return null;
        Expr narrowed = tryCast(constant, type);
        return value.equals(Calls.value(tryCast(narrowed, own))) ? narrowed : null;
    }

    /** The type that a name in any case stands for, or null. The modifiers are what follows it in parentheses. */
    public static @Nullable Type typeNamed(String name, List<Integer> modifiers) {
        String word = name.toLowerCase(Locale.ROOT);
        if (word.equals("decimal") || word.equals("numeric") || word.equals("dec")) {
            if (modifiers.size() > 2) throw new PdStoreException("DECIMAL takes a precision and a scale, and no more");
            if (modifiers.isEmpty()) return Type.decimal(Type.MAX_LONG_PRECISION, 3);
            return Type.decimal(modifiers.get(0), modifiers.size() > 1 ? modifiers.get(1) : 0);
        }
        Type type = switch (word) {
            case "boolean", "bool", "logical" -> Type.BOOLEAN;
            case "bigint", "integer", "int", "smallint", "tinyint", "long", "short", "signed" -> Type.BIGINT;
            case "int1", "int2", "int4", "int8", "int16", "int32", "int64" -> Type.BIGINT;
            case "hugeint", "int128" -> Type.HUGEINT;
            case "double", "double precision", "float", "real", "float4", "float8" -> Type.DOUBLE;
            case "varchar", "text", "string", "char", "character", "character varying", "bpchar", "nvarchar" ->
                Type.VARCHAR;
            case "date" -> Type.DATE;
            case "timestamp", "datetime", "timestamp without time zone" -> Type.TIMESTAMP;
            case "interval" -> Type.INTERVAL;
            default -> null;
        };
        // As in DuckDB, a string's length is no limit.
        if (type == null || modifiers.isEmpty() || (type.kind() == Kind.VARCHAR && modifiers.size() == 1)) return type;
        throw new PdStoreException("The type " + type + " takes nothing in parentheses");
    }
}
