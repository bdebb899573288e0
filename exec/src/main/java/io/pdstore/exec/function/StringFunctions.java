package io.pdstore.exec.function;

import static io.pdstore.exec.function.Parameter.ANY;
import static io.pdstore.exec.function.Parameter.BIGINT;
import static io.pdstore.exec.function.Parameter.MORE;
import static io.pdstore.exec.function.Parameter.OPTIONAL;
import static io.pdstore.exec.function.Parameter.VARCHAR;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.loop.Row;
import io.pdstore.exec.function.string.Encodings;
import io.pdstore.exec.function.string.LetterCase;
import io.pdstore.exec.function.string.Letters;
import io.pdstore.exec.function.string.Strings;
import io.pdstore.exec.function.string.Utf8;
import io.pdstore.exec.plan.Expr;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Functions that measure, cut, join and rewrite strings. */
final class StringFunctions {
    private StringFunctions() {}

    static @Nullable Expr bind(Invocation call) {
        if (call.is("length len char_length character_length", VARCHAR)) {
            return call.returns(
                    Type.BIGINT,
                    (arguments, count, scratch) -> Utf8.lengths((BytesVector) arguments[0], count, scratch));
        }
        if (call.is("lower lcase", VARCHAR)) return call.returns(Type.VARCHAR, LetterCase.LOWER);
        if (call.is("upper ucase", VARCHAR)) return call.returns(Type.VARCHAR, LetterCase.UPPER);
        if (call.is("strlen", VARCHAR)) return integer(call, row -> row.length(0));
        if (call.is("bit_length", VARCHAR)) return integer(call, row -> (long) Byte.SIZE * row.length(0));
        if (call.is("substring substr", VARCHAR, BIGINT, OPTIONAL, BIGINT)) {
            return slice(call, row -> Strings.substring(row, row.integer(1), row.integer(2, Long.MAX_VALUE)));
        }
        if (call.is("left", VARCHAR, BIGINT)) return slice(call, Strings::left);
        if (call.is("right", VARCHAR, BIGINT)) return slice(call, Strings::right);
        if (call.is("trim", VARCHAR, OPTIONAL, VARCHAR)) return slice(call, row -> Strings.trim(row, true, true));
        if (call.is("ltrim", VARCHAR, OPTIONAL, VARCHAR)) return slice(call, row -> Strings.trim(row, true, false));
        if (call.is("rtrim", VARCHAR, OPTIONAL, VARCHAR)) return slice(call, row -> Strings.trim(row, false, true));
        if (call.is("split_part", VARCHAR, VARCHAR, BIGINT)) return slice(call.costly(), Strings::splitPart);
        if (call.is("strpos instr position", VARCHAR, VARCHAR)) return integer(call.costly(), Strings::position);
        if (call.is("replace", VARCHAR, VARCHAR, VARCHAR)) return text(call.costly(), Strings::replace);
        if (call.is("translate", VARCHAR, VARCHAR, VARCHAR)) return text(call.costly(), Strings::translate);
        if (call.is("repeat", VARCHAR, BIGINT)) return text(call.mayFail(), Strings::repeat);
        if (call.is("lpad", VARCHAR, BIGINT, VARCHAR))
            return text(call.mayFail(), (row, out) -> Strings.pad(row, true, out));
        if (call.is("rpad", VARCHAR, BIGINT, VARCHAR))
            return text(call.mayFail(), (row, out) -> Strings.pad(row, false, out));
        if (call.is("||", ANY, ANY)) return hasArray(call) ? ArrayFunctions.concatenate(call) : concatenate(call);
        if (call.is("concat", ANY, MORE))
            return hasArray(call) ? ArrayFunctions.concatenate(call.seesNulls()) : concatenate(call.seesNulls());
        if (call.is("concat_ws", VARCHAR, ANY, MORE)) return text(asText(call).seesNulls(), Strings::join);
        return bindRare(call);
    }

    private static @Nullable Expr bindRare(Invocation call) {
        if (call.is("ascii", VARCHAR))
            return integer(call, row -> row.length(0) == 0 ? 0 : Utf8.decode(row.data(0), row.from(0)));
        if (call.is("unicode ord", VARCHAR))
            return integer(call, row -> row.length(0) == 0 ? -1 : Utf8.decode(row.data(0), row.from(0)));
        if (call.is("chr", BIGINT)) return text(call.mayFail(), Strings::character);
        if (call.is("reverse", VARCHAR)) return text(call.costly(), Letters::reverse);
        if (call.is("strip_accents", VARCHAR)) return text(call.costly(), Letters::stripAccents);
        if (call.is("nfc_normalize", VARCHAR)) return text(call.costly(), Letters::compose);
        if (call.is("levenshtein editdist3", VARCHAR, VARCHAR)) return integer(call.costly(), Strings::editDistance);
        if (call.is("md5", VARCHAR)) return call.costly().returns(Type.VARCHAR, Encodings.digest("MD5"));
        if (call.is("sha1", VARCHAR)) return call.costly().returns(Type.VARCHAR, Encodings.digest("SHA-1"));
        if (call.is("sha256", VARCHAR)) return call.costly().returns(Type.VARCHAR, Encodings.digest("SHA-256"));
        if (call.is("hex to_hex", VARCHAR)) return text(call, Encodings::hex);
        if (call.is("hex to_hex", BIGINT)) return text(call, (row, out) -> Encodings.digits(row.integer(0), 4, out));
        if (call.is("bin", BIGINT)) return text(call, (row, out) -> Encodings.digits(row.integer(0), 1, out));
        if (call.is("url_encode", VARCHAR)) return text(call.costly(), Encodings::urlEncode);
        if (call.is("url_decode", VARCHAR)) return text(call.costly().mayFail(), Encodings::urlDecode);
        return null;
    }

    private static Expr integer(Invocation call, ToLongFunction<Row> function) {
        return call.returns(Type.BIGINT, Loops.longs(function));
    }

    private static Expr slice(Invocation call, ToLongFunction<Row> function) {
        return call.returns(Type.VARCHAR, Loops.slices(function));
    }

    private static Expr text(Invocation call, Loops.Writer writer) {
        return call.writes(Type.VARCHAR, writer);
    }

    private static boolean hasArray(Invocation call) {
        for (Expr argument : call.arguments()) {
            if (argument.type().kind() == Type.Kind.ARRAY) return true;
        }
        return false;
    }

    private static Invocation asText(Invocation call) {
        for (int i = 0; i < call.count(); i++) call.cast(i, Type.VARCHAR);
        return call;
    }

    private static Expr concatenate(Invocation call) {
        return asText(call).concatenates(Type.VARCHAR);
    }
}
