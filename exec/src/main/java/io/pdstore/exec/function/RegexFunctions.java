package io.pdstore.exec.function;

import static io.pdstore.exec.function.Parameter.BIGINT;
import static io.pdstore.exec.function.Parameter.OPTIONAL;
import static io.pdstore.exec.function.Parameter.VARCHAR;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.loop.Row;
import io.pdstore.exec.function.regex.Matches;
import io.pdstore.exec.function.regex.Regex;
import io.pdstore.exec.function.regex.Rewrites;
import io.pdstore.exec.plan.Expr;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Functions whose first argument is a string and whose second is a regular expression. */
final class RegexFunctions {
    private static final int MAX_GROUP = 9;

    private interface Writer {
        void write(Matches matches, Row row, VectorBuilder out);
    }

    private RegexFunctions() {}

    static @Nullable Expr bind(Invocation call) {
        if (call.is("regexp_matches regexp_full_match", VARCHAR, VARCHAR, OPTIONAL, VARCHAR)) {
            return over(
                    call, options(call, 2, ""), Type.BOOLEAN, (matches, _, out) -> out.addLong(matches.any() ? 1 : 0));
        }
        if (call.is("regexp_replace", VARCHAR, VARCHAR, VARCHAR, OPTIONAL, VARCHAR)) {
            String options = options(call, 3, "g");
            boolean all = options.contains("g");
            call.mayFailIf(!(Calls.value(call.argument(2)) instanceof String text) || text.contains("\\"));
            return over(call, options, Type.VARCHAR, (matches, row, out) -> Rewrites.replace(matches, row, all, out));
        }
        if (call.is("regexp_extract", VARCHAR, VARCHAR, OPTIONAL, BIGINT, VARCHAR)) {
            int group = group(call);
            return over(
                    call,
                    options(call, 3, ""),
                    Type.VARCHAR,
                    (matches, row, out) -> Rewrites.extract(matches, row, group, out));
        }
        if (call.is("regexp_extract", VARCHAR, VARCHAR, VARCHAR)) {
            return Functions.call(call.name(), call.argument(0), call.argument(1), Calls.integer(0), call.argument(2));
        }
        if (call.is("regexp_extract_all", VARCHAR, VARCHAR, OPTIONAL, BIGINT, VARCHAR)) {
            int group = group(call);
            call.mayFailIf(group > 0);
            return over(
                    call,
                    options(call, 3, ""),
                    Type.arrayOf(Type.VARCHAR),
                    (matches, row, out) -> Rewrites.extractAll(matches, row, group, out));
        }
        if (call.is("regexp_split_to_array string_split_regex str_split_regex", VARCHAR, VARCHAR, OPTIONAL, VARCHAR)) {
            return over(call, options(call, 2, ""), Type.arrayOf(Type.VARCHAR), Rewrites::split);
        }
        if (call.is("regexp_escape", VARCHAR))
            return call.writes(Type.VARCHAR, (row, out) -> out.addString(Regex.quote(row.string(0))));
        return null;
    }

    private static int group(Invocation call) {
        long group = call.count() > 2 ? (Long) call.constant(2) : 0;
        if (group < 0 || group > MAX_GROUP) throw call.error("needs a group from 0 to " + MAX_GROUP);
        return (int) group;
    }

    private static String options(Invocation call, int position, String more) {
        String options = position < call.count() ? call.constantText(position) : "";
        for (int i = 0; i < options.length(); i++) {
            if (("cilmnps \t\n" + more).indexOf(options.charAt(i)) < 0) {
                throw call.error("has no option " + options.charAt(i) + ". Its options are the letters cilmnps" + more);
            }
        }
        return options;
    }

    /** Of two options that contradict each other, the later holds. */
    private static Regex compile(String pattern, String options, boolean whole) {
        int byLine = Math.max(options.lastIndexOf('m'), Math.max(options.lastIndexOf('n'), options.lastIndexOf('p')));
        return new Regex(
                options.contains("l") ? Regex.quote(pattern) : pattern,
                options.lastIndexOf('i') > options.lastIndexOf('c'),
                options.lastIndexOf('s') > byLine,
                whole);
    }

    private static Expr over(Invocation call, String options, Type type, Writer writer) {
        boolean whole = call.name().equals("regexp_full_match");
        if (!(Calls.value(call.argument(1)) instanceof String pattern)) {
            return call.costly().mayFail().returns(type, (arguments, count, scratch) -> {
                Map<String, Matches> compiled = new HashMap<>();
                return Loops.build(type, true, (row, out) -> {
                            Matches matches = compiled.computeIfAbsent(
                                    row.string(1),
                                    own -> compile(own, options, whole).matches());
                            matches.reset(row.data(0), row.from(0), row.to(0), true);
                            writer.write(matches, row, out);
                        })
                        .apply(arguments, count, scratch);
            });
        }
        Regex regex = compile(pattern, options, whole);
        return call.costly().returns(type, (arguments, count, scratch) -> {
            long[] candidates = regex.candidates((BytesVector) arguments[0], count, scratch);
            Matches matches = regex.matches((BytesVector) arguments[0]);
            return Loops.build(type, true, (row, out) -> {
                        matches.reset(row.data(0), row.from(0), row.to(0), candidates[row.index()] != 0);
                        writer.write(matches, row, out);
                    })
                    .apply(arguments, count, scratch);
        });
    }
}
