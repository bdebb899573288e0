package io.pdstore.exec.function;

import static io.pdstore.exec.function.Parameter.ANY;
import static io.pdstore.exec.function.Parameter.ARRAY;
import static io.pdstore.exec.function.Parameter.BIGINT;
import static io.pdstore.exec.function.Parameter.MORE;
import static io.pdstore.exec.function.Parameter.OPTIONAL;
import static io.pdstore.exec.function.Parameter.VARCHAR;

import io.pdstore.codec.value.OrderedBytes;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.array.EncodedArray;
import io.pdstore.exec.function.array.LongArrays;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.loop.Row;
import io.pdstore.exec.function.string.Strings;
import io.pdstore.exec.plan.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Functions that make, search and take apart arrays. DuckDB calls them lists, hence the two sets of names. */
final class ArrayFunctions {
    private ArrayFunctions() {}

    static @Nullable Expr bind(Invocation call) {
        if (call.is("list_value list_pack", OPTIONAL, ANY, MORE)) return construct(call);
        if (call.is("length len array_length", ARRAY))
            return call.returns(
                    Type.BIGINT,
                    call.type(0).element().isBytes() ? Loops.longs(array(call)::length) : LongArrays::lengths);
        if (call.is("list_extract list_element array_extract", ARRAY, BIGINT))
            return call.writes(call.type(0).element(), array(call)::extract);
        if (call.is("list_extract list_element array_extract", VARCHAR, BIGINT)) {
            return call.returns(Type.VARCHAR, Loops.slices(row -> Strings.substring(row, row.integer(1), 1)));
        }
        if (call.is("list_slice array_slice", ARRAY, BIGINT, BIGINT))
            return call.returns(call.type(0), Loops.slices(array(call)::slice));
        if (call.is("list_slice array_slice", VARCHAR, BIGINT, BIGINT))
            return call.returns(Type.VARCHAR, Loops.slices(Strings::slice));
        if (call.is("string_split str_split split string_to_array", VARCHAR, VARCHAR)) {
            return call.costly().seesNulls().writes(Type.arrayOf(Type.VARCHAR), ArrayFunctions::split);
        }
        if (call.is("array_to_string", ARRAY, VARCHAR)) return join(call);
        if (call.is("list_concat list_cat array_concat array_cat", ARRAY, MORE)) return concatenate(call.seesNulls());
        if (call.is("list_append array_append", ARRAY, ANY))
            return Functions.call("list_concat", call.argument(0), single(call, 0, 1));
        if (call.is("list_prepend array_prepend", ANY, ARRAY))
            return Functions.call("list_concat", single(call, 1, 0), call.argument(1));
        if (call.is("range", BIGINT, OPTIONAL, BIGINT, BIGINT)) return series(call, false);
        if (call.is("generate_series", BIGINT, OPTIONAL, BIGINT, BIGINT)) return series(call, true);
        if (call.is("flatten", ARRAY)) return flatten(call);
        return bindSearching(call);
    }

    private static @Nullable Expr bindSearching(Invocation call) {
        if (call.is("contains list_contains list_has array_contains array_has", ARRAY, ANY)) {
            Type element = call.type(0).element();
            if (element.equals(call.type(1)) && !element.isBytes() && !element.isDouble()) {
                return call.returns(Type.BOOLEAN, LongArrays::contains);
            }
            Expr found = Functions.call("list_has_any", call.argument(0), single(call, 0, 1));
            if (Calls.value(call.argument(1)) != null) return found;
            return NullFunctions.choose(new Expr.IsNull(call.argument(1)), new Expr.Literal(Type.BOOLEAN, null), found);
        }
        if (call.is("list_has_any array_has_any", ARRAY, ARRAY)) return has(call, false);
        if (call.is("list_has_all array_has_all", ARRAY, ARRAY)) return has(call, true);
        if (call.is("list_position list_indexof array_position array_indexof", ARRAY, ANY)) {
            EncodedArray array = array(call.with(Casts.unify(List.of(call.argument(0), single(call, 0, 1)))));
            return call.writes(Type.BIGINT, (row, out) -> {
                long position = array.position(row, row.from(1));
                if (position == 0) out.addNull();
                else out.addLong(position);
            });
        }
        if (call.is("list_reverse array_reverse", ARRAY)) return call.writes(call.type(0), array(call)::reverse);
        if (call.is("list_sort array_sort", ARRAY, OPTIONAL, VARCHAR, VARCHAR))
            return sort(call, option(call, 1, "ASC", "DESC"), 2);
        if (call.is("list_reverse_sort array_reverse_sort", ARRAY, OPTIONAL, VARCHAR)) return sort(call, true, 1);
        if (call.is("list_distinct array_distinct", ARRAY))
            return call.costly().writes(call.type(0), array(call)::distinct);
        if (call.is("list_unique array_unique", ARRAY))
            return Functions.call("length", Functions.call("list_distinct", call.argument(0)));
        if (call.is("list_min", ARRAY)) return Functions.call("list_extract", sort(call, false, 1), Calls.integer(1));
        if (call.is("list_max", ARRAY)) return Functions.call("list_extract", sort(call, true, 1), Calls.integer(1));
        return null;
    }

    private static EncodedArray array(Invocation call) {
        return new EncodedArray(call.type(0).element());
    }

    private static Expr construct(Invocation call) {
        Type element = Casts.commonType(call.arguments());
        call.with(Casts.unify(call.arguments())).seesNulls();
        if (!element.isBytes()) {
            return call.returns(
                    Type.arrayOf(element),
                    (arguments, count, scratch) -> LongArrays.pack(element, arguments, count, scratch));
        }
        return call.writes(Type.arrayOf(element), (row, out) -> {
            for (int i = 0; i < row.arguments(); i++) OrderedBytes.append(element, row.vector(i), row.index(), out);
            out.endValue();
        });
    }

    /** The array of one value, which, if it is a constant, adapts to the elements of another array. */
    private static Expr single(Invocation call, int array, int value) {
        Expr element = new Expr.Literal(call.type(array).element(), null);
        return Functions.call(
                "list_value",
                Casts.unify(List.of(element, call.argument(value))).getLast());
    }

    /** The elements of an array lie end to end, so joining arrays is joining their bytes. */
    static Expr concatenate(Invocation call) {
        call.with(Casts.unify(call.arguments()));
        return call.concatenates(call.type(0));
    }

    private static Expr has(Invocation call, boolean all) {
        EncodedArray array = array(call.with(Casts.unify(call.arguments())));
        return call.returns(Type.BOOLEAN, Loops.test(row -> array.has(row, all)));
    }

    /** A NULL separator splits nothing. */
    private static void split(Row row, VectorBuilder out) {
        if (row.isNull(0)) {
            out.addNull();
            return;
        }
        for (int from = row.from(0), end = -1; end < row.to(0); from = end + row.length(1)) {
            end = row.isNull(1) ? row.to(0) : Strings.fieldEnd(row, from);
            OrderedBytes.appendBytes(row.data(0), from, end, out);
        }
        out.endValue();
    }

    private static Expr join(Invocation call) {
        call.with(List.of(Casts.cast(call.argument(0), Type.arrayOf(Type.VARCHAR)), Calls.text(call.constantText(1))));
        EncodedArray array = array(call);
        return call.writes(Type.VARCHAR, (row, out) -> {
            if (array.join(row, true, out) == 0 && row.length(0) > 0) out.addNull();
            else out.endValue();
        });
    }

    private static Expr flatten(Invocation call) {
        if (call.type(0).element().equals(Type.NULL)) call.cast(0, Type.arrayOf(call.type(0)));
        EncodedArray array = array(call);
        if (array.element().kind() != Type.Kind.ARRAY) throw call.error("needs an array of arrays");
        return call.writes(array.element(), (row, out) -> {
            array.join(row, false, out);
            out.endValue();
        });
    }

    private static Expr sort(Invocation call, boolean descending, int nullsPosition) {
        boolean nullsFirst = option(call, nullsPosition, "NULLS LAST", "NULLS FIRST");
        EncodedArray array = array(call);
        return call.costly().writes(call.type(0), (row, out) -> array.sort(row, descending, nullsFirst, out));
    }

    /** Whether an optional argument asks for the second of two ways. */
    private static boolean option(Invocation call, int position, String usual, String other) {
        String given = position < call.count() ? call.constantText(position) : usual;
        if (!given.equalsIgnoreCase(usual) && !given.equalsIgnoreCase(other)) {
            throw call.error("needs '" + usual + "' or '" + other + "' as argument " + (position + 1));
        }
        return given.equalsIgnoreCase(other);
    }

    private static Expr series(Invocation call, boolean inclusive) {
        return call.mayFail().writes(Type.arrayOf(Type.BIGINT), (row, out) -> {
            long start = row.arguments() > 1 ? row.integer(0) : 0;
            long distance = Math.subtractExact(row.integer(1, row.integer(0)), start);
            long step = row.integer(2, 1);
            long last = step == 0
                    ? -1
                    : inclusive ? Math.floorDivExact(distance, step) : Math.ceilDivExact(distance, step) - 1;
            Strings.checkValueBytes((double) last * Long.BYTES);
            for (long i = 0; i <= last; i++) OrderedBytes.appendLong(start + i * step, out);
            out.endValue();
        });
    }
}
