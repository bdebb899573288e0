package io.pdstore.cli;

import io.pdstore.Database;
import io.pdstore.Units;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.Usage;
import java.util.List;

final class CompactCommand implements Command {
    @Override
    public String name() {
        return "compact";
    }

    @Override
    public Usage usage() {
        return new Usage(
                "pdstore compact",
                "DB [TABLE]",
                "Merge the segments that appends have left",
                ResourceOptions.THREADS,
                ResourceOptions.MEMORY);
    }

    @Override
    public void run(Arguments arguments, Streams streams) {
        List<String> named =
                arguments.operands().subList(1, arguments.operands().size());
        try (Database database = Database.open(arguments.existingDatabase(), ResourceOptions.settings(arguments))) {
            for (String table : named.isEmpty() ? database.store().tableNames() : named) {
                long start = System.nanoTime();
                database.store().compact(table);
                streams.tell("Compacted " + table + " in " + Units.duration(System.nanoTime() - start));
            }
        }
    }
}
