package io.pdstore.exec.function;

import static io.pdstore.exec.function.Parameter.ANY;
import static io.pdstore.exec.function.Parameter.ARRAY;
import static io.pdstore.exec.function.Parameter.MOMENT;
import static io.pdstore.exec.function.Parameter.MORE;
import static io.pdstore.exec.function.Parameter.OPTIONAL;
import static io.pdstore.exec.function.Parameter.VARCHAR;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.value.Int128;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.loop.Row;
import io.pdstore.exec.function.text.FormattedTimeParser;
import io.pdstore.exec.function.text.Template;
import io.pdstore.exec.function.text.TimeFormat;
import io.pdstore.exec.plan.Expr;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Functions that print or read values by a format, which must be a constant. */
final class FormatFunctions {
    private FormatFunctions() {}

    static @Nullable Expr bind(Invocation call) {
        if (call.is("strftime", MOMENT, VARCHAR)) return printTime(call);
        if (call.is("strftime", VARCHAR, MOMENT))
            return printTime(call.with(call.arguments().reversed()));
        if (call.is("strptime try_strptime", VARCHAR, VARCHAR)) return parseTime(call, List.of(call.constant(1)));
        if (call.is("strptime try_strptime", VARCHAR, ARRAY)) return parseTime(call, (List<?>) call.constant(1));
        if (call.is("printf format", VARCHAR, OPTIONAL, ANY, MORE)) return fill(call);
        return null;
    }

    private static Expr printTime(Invocation call) {
        TimeFormat format = TimeFormat.of(call.constantText(1));
        return call.grain(format.grainMicros())
                .returns(Type.VARCHAR, format.printer(call.type(0).equals(Type.DATE)));
    }

    private static Expr parseTime(Invocation call, List<?> texts) {
        List<TimeFormat> formats = new ArrayList<>();
        for (Object text : texts) {
            if (!(text instanceof String format)) throw call.error("needs strings as formats");
            formats.add(TimeFormat.of(format));
            FormattedTimeParser.checkReadable(formats.getLast());
        }
        boolean lenient = call.name().equals("try_strptime");
        return call.costly().mayFailIf(!lenient).writes(Type.TIMESTAMP, (row, out) -> {
            for (TimeFormat format : formats) {
                if (FormattedTimeParser.parse(format, row.data(0), row.from(0), row.to(0), out)) return;
            }
            if (!lenient) {
                throw call.error("cannot read " + Conversions.quoted(row.string(0)) + " as " + texts
                        + ". try_strptime gives NULL for such values");
            }
            out.addNull();
        });
    }

    private static Expr fill(Invocation call) {
        Template template = Template.of(call.constantText(0), call.name().equals("format"));
        for (int i = 1; i < call.count(); i++) {
            if (call.type(i).kind() == Type.Kind.DECIMAL) call.cast(i, Type.DOUBLE);
        }
        for (Template.Piece piece : template.pieces()) {
            if (piece.argument() >= call.count()) throw call.error("has more fields in its format than arguments");
            if (!suits(piece, call.type(piece.argument()))) {
                throw call.error("cannot show " + call.type(piece.argument()) + " as field " + piece.argument()
                        + " asks. Use d for integers, f for fractions and s for text");
            }
        }
        List<byte[]> literals = new ArrayList<>();
        for (Template.Piece piece : template.pieces())
            literals.add(piece.before().getBytes(UTF_8));
        return call.costly().writes(Type.VARCHAR, (row, out) -> {
            for (int i = 0; i < literals.size(); i++) {
                Template.Piece piece = template.pieces().get(i);
                out.append(literals.get(i), 0, literals.get(i).length);
                Type type = call.type(piece.argument());
                if (piece.argument() == 0 || piece.appendSimple(type, row, out)) continue;
                byte[] shown = show(piece, type, row).getBytes(UTF_8);
                out.append(shown, 0, shown.length);
            }
            out.endValue();
        });
    }

    private static boolean suits(Template.Piece piece, Type type) {
        if (type.equals(Type.NULL)) return true;
        return switch (piece.code()) {
            case 'f' -> type.isNumeric();
            case 's' -> !type.isNumeric();
            case ' ' -> !type.isNumeric() || (piece.precision() < 0 && !(piece.grouped() && type.isDouble()));
            default -> Types.isInteger(type) && piece.precision() < 0;
        };
    }

    private static String show(Template.Piece piece, Type type, Row row) {
        int at = piece.argument();
        if (Types.isInteger(type))
            return piece.number(new BigDecimal(Int128.toBigInteger(row.high(at), row.low(at))), row.high(at) < 0);
        if (type.isDouble() && piece.code() == 'f' && Double.isFinite(row.real(at))) {
            return piece.number(new BigDecimal(row.real(at)), row.integer(at) < 0);
        }
        String text = ValueText.toString(type, row.vector(at), row.index());
        if (!type.isDouble()) return piece.text(text);
        return text.startsWith("-") ? piece.signed(text.substring(1), true) : piece.signed(text, false);
    }
}
