package io.pdstore.perf.workload;

import static java.util.Objects.requireNonNull;

import io.pdstore.Database;
import io.pdstore.Result;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Someone exploring the web log, as the SQL of twelve charts per click. The first click has no filter. Each later one
 * picks a bar that is on the screen, or a range of days, or drops a filter. No set of filters comes twice.
 */
public final class ClickWalk {
    private static final List<String> CHARTED =
            List.of("country", "site", "city", "device", "os", "browser", "status", "user_agent", "url");
    private static final String TIME = "ts";
    private static final String LATENCY_BIN = IntStream.of(10, 20, 30, 50, 100, 200, 300, 500, 1000, 2000, 3000, 5000)
            .mapToObj(bound -> "WHEN latency_ms < " + bound + " THEN " + bound)
            .collect(Collectors.joining(" ", "CASE ", " WHEN latency_ms IS NOT NULL THEN 0 END"));
    private static final int MOST_FILTERS = 4;

    private final Database database;
    private final Random random;
    private final Map<String, String> filters = new TreeMap<>();

    private ClickWalk(Database database, long seed) {
        this.database = database;
        this.random = new Random(seed);
    }

    /** Reads the table {@code events} to see which bars there are to click. */
    public static List<List<String>> of(Database database, int clicks, long seed) {
        ClickWalk walk = new ClickWalk(database, seed);
        Set<List<String>> screens = new LinkedHashSet<>();
        for (screens.add(walk.charts()); screens.size() < clicks; screens.add(walk.charts())) walk.click();
        return List.copyOf(screens);
    }

    private void click() {
        if (random.nextInt(1, MOST_FILTERS + 1) < filters.size() || filters.size() == MOST_FILTERS) {
            filters.remove(pick(List.copyOf(filters.keySet())));
        } else if (random.nextInt(6) == 0) {
            LocalDateTime from =
                    (LocalDateTime) pick(values("SELECT date_trunc('day', ts)" + source() + " GROUP BY 1 ORDER BY 1"));
            filters.put(
                    TIME,
                    "ts >= '%s' AND ts < '%s'"
                            .formatted(from.toLocalDate(), from.toLocalDate().plusDays(random.nextInt(1, 8))));
        } else {
            String column = pick(
                    CHARTED.stream().filter(name -> !filters.containsKey(name)).toList());
            List<Object> bars = values(topValues(column));
            Object value = pick(bars);
            String operator = bars.size() > 1 && random.nextInt(8) == 0 ? " <> " : " = ";
            filters.put(
                    column,
                    column + operator + (value instanceof String text ? "'" + text.replace("'", "''") + "'" : value));
        }
    }

    private List<String> charts() {
        List<String> charts = new ArrayList<>();
        charts.add("SELECT count(*)" + source());
        for (String bin :
                List.of("time_bucket(INTERVAL '" + (filters.containsKey(TIME) ? 1 : 6) + " hours', ts)", LATENCY_BIN)) {
            charts.add("SELECT " + bin + ", count(*)" + source() + " GROUP BY 1 ORDER BY 1");
        }
        for (String column : CHARTED) charts.add(topValues(column));
        return charts;
    }

    private String topValues(String column) {
        return "SELECT " + column + ", count(*)" + source() + " GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 10";
    }

    private String source() {
        return " FROM events" + (filters.isEmpty() ? "" : " WHERE " + String.join(" AND ", filters.values()));
    }

    private List<Object> values(String sql) {
        List<Object> values = new ArrayList<>();
        try (Result result = database.query(sql)) {
            while (result.next()) values.add(requireNonNull(result.get(0)));
        }
        return values;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
