package io.pdstore.perf.workload;

import io.pdstore.Database;
import io.pdstore.cli.demo.CsvTable;
import io.pdstore.codec.value.Type;
import io.pdstore.formats.Importer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A data file, and how every engine is to load it.
 *
 * @param keys pdstore's partition key, which is the peers' sort key; empty to leave that to each engine
 * @param types of the columns whose type is not to be inferred
 */
public record Source(String table, Path file, List<String> keys, Map<String, Type> types) {
    static Source generated(Path folder, CsvTable table, Map<String, Type> types) throws IOException {
        return new Source(table.name(), table.writeInto(folder), table.partitionKeys(), types);
    }

    public void importInto(Path directory) {
        try (Database database = Database.open(directory)) {
            Importer importer = Importer.into(database).table(table).partitionBy(keys);
            if (!types.isEmpty())
                importer.types(types.entrySet().stream().map(Object::toString).collect(Collectors.joining(",")));
            importer.run(List.of(file.toString()));
        }
    }
}
