package io.pdstore.perf.jobs;

import io.pdstore.Database;
import io.pdstore.Result;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/** A seeded walk through the demo's log. Each click adds, changes or removes one restriction, and no filter repeats. */
final class Clicks {
    private static final int MAX_RESTRICTIONS = 4;

    private Clicks() {}

    /** The WHERE clause after each click; fewer than asked for if the log has too few values. */
    static List<String> walk(Database database, int count, long seed) {
        List<List<String>> choices = new ArrayList<>();
        for (String column : List.of("country", "site", "device", "os", "status")) {
            choices.add(commonest(database, column).stream()
                    .map(value -> column + " = '" + value + "'")
                    .toList());
        }
        choices.add(commonest(database, "CAST(ts AS DATE)").stream()
                .map(day -> "ts >= TIMESTAMP '" + day + "'")
                .toList());
        choices.add(commonest(database, "split_part(url, '/', 4)").stream()
                .map(word -> "url LIKE '%/" + word + "/%'")
                .toList());
        Random random = new Random(seed);
        Map<Integer, String> restrictions = new TreeMap<>();
        Set<String> filters = new LinkedHashSet<>();
        for (int tries = 0; filters.size() < count && tries < 100 * count; tries++) {
            int field = random.nextInt(choices.size());
            if (restrictions.size() == MAX_RESTRICTIONS || (restrictions.containsKey(field) && random.nextBoolean())) {
                restrictions.remove(field);
            } else {
                restrictions.put(
                        field,
                        choices.get(field).get(random.nextInt(choices.get(field).size())));
            }
            filters.add(restrictions.isEmpty() ? "" : " WHERE " + String.join(" AND ", restrictions.values()));
        }
        return List.copyOf(filters);
    }

    /** What a top-10 chart offers to click on. */
    private static List<String> commonest(Database database, String expression) {
        List<String> values = new ArrayList<>();
        try (Result result = database.query("SELECT " + expression
                + " AS v FROM events WHERE v IS NOT NULL GROUP BY v ORDER BY count(*) DESC, v LIMIT 10")) {
            while (result.next()) values.add(String.valueOf(result.get(0)).replace("'", "''"));
        }
        return values;
    }
}
