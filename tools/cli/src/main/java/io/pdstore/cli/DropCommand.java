package io.pdstore.cli;

import io.pdstore.Database;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.Usage;

final class DropCommand implements Command {
    @Override
    public String name() {
        return "drop";
    }

    @Override
    public Usage usage() {
        return new Usage("pdstore drop", "DB TABLE", "Delete a table");
    }

    @Override
    public void run(Arguments arguments, Streams streams) {
        String table = arguments.operands().get(1);
        try (Database database = Database.open(arguments.existingDatabase())) {
            database.store().drop(table);
        }
        streams.tell("Dropped " + table);
    }
}
