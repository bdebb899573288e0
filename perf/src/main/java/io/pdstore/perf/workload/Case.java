package io.pdstore.perf.workload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.pdstore.exec.sql.Parser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A named query, and the way that its result leaves the engine. */
public record Case(String name, String sql, Door door) {
    public enum Door {
        JDBC,
        API,
        CSV,
        JSON
    }

    private static final Pattern FINAL_ORDER = Pattern.compile("(?is).*\\bORDER\\s+BY\\b(?:[^()]|\\([^()]*\\))*+");
    private static final Pattern HEADING = Pattern.compile("(?:-- *(\\S+)(?: via (jdbc|api|csv|json))? *\\R)");

    /** Whether the order of the rows is part of the answer. */
    public boolean isOrdered() {
        return FINAL_ORDER.matcher(sql).matches();
    }

    /** Reads statements that end in semicolons, each after an optional line {@code -- NAME [via csv|json|api]}. */
    public static List<Case> parse(String script) {
        List<Case> cases = new ArrayList<>();
        for (String statement : script.split(";[ \\t]*(\\R|$)", -1)) {
            String sql = statement.strip();
            if (Parser.split(sql).isEmpty()) continue;
            Matcher heading = HEADING.matcher(sql);
            if (!heading.lookingAt()) {
                cases.add(new Case("query-" + (cases.size() + 1), sql, Door.JDBC));
                continue;
            }
            Door door = heading.group(2) == null
                    ? Door.JDBC
                    : Door.valueOf(heading.group(2).toUpperCase(Locale.ROOT));
            cases.add(new Case(heading.group(1), sql.substring(heading.end()), door));
        }
        return cases;
    }

    static List<Case> builtIn(String suite) {
        return parse(resource("/suites/" + suite + ".sql"));
    }

    static String resource(String path) {
        try (InputStream in = requireNonNull(Case.class.getResourceAsStream(path), path)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
