package io.pdstore.perf.workload;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Tables and suites of queries. */
public interface Workload {
    static Map<String, Workload> builtIn() {
        Map<String, Workload> all = new LinkedHashMap<>();
        all.put("weblog", new WebLogWorkload());
        for (Shape shape : Shape.values())
            all.put(shape.name().toLowerCase(Locale.ROOT).replace('_', '-'), shape);
        all.put("debian", new DebianFiles());
        all.put("tpch", new Tpch());
        return all;
    }

    /** The rows of the largest table, unless the user says otherwise. */
    int usualRows();

    /** Makes the files in the folder, if they are not there. */
    List<Source> sources(Path folder, int rows) throws IOException;

    List<String> suites();

    default List<Case> cases(String suite) {
        return Case.builtIn(suite);
    }
}
