package io.pdstore.cli;

import io.pdstore.Database;
import io.pdstore.Units;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.Usage;

final class VerifyCommand implements Command {
    @Override
    public String name() {
        return "verify";
    }

    @Override
    public Usage usage() {
        return new Usage("pdstore verify", "DB", "Check every file against its checksums");
    }

    @Override
    public void run(Arguments arguments, Streams streams) {
        try (Database database = Database.open(arguments.existingDatabase())) {
            database.store().verify();
            streams.tell(
                    "Checked " + Units.count(database.store().tableNames().size(), "table") + " and found no damage");
        }
    }
}
