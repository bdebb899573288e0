package io.pdstore.cli;

import io.pdstore.Database;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.Usage;
import org.apache.commons.cli.Option;

final class JobsCommand implements Command {
    private static final int USUAL_LIMIT = 20;
    private static final Option LIMIT =
            Usage.valued("limit", "N", "List this many jobs (default: " + USUAL_LIMIT + ")");
    private static final Option COMPARE = Option.builder()
            .longOpt("compare")
            .numberOfArgs(2)
            .argName("SLOW FAST")
            .desc("Set two jobs side by side, and say why the first was slower")
            .get();

    @Override
    public String name() {
        return "jobs";
    }

    @Override
    public Usage usage() {
        return new Usage("pdstore jobs", "DB", "List the latest jobs, or explain why one was slow", LIMIT, COMPARE);
    }

    @Override
    public void run(Arguments arguments, Streams streams) {
        arguments.refuseTogether(LIMIT, COMPARE);
        int limit = arguments.count(LIMIT).orElse(USUAL_LIMIT);
        try (Database database = Database.open(arguments.existingDatabase())) {
            String[] ids = arguments.line().getOptionValues(COMPARE);
            if (ids == null) JobsText.list(database.jobs().list(limit), streams);
            else JobsText.compare(database.jobs().compare(ids[ids.length - 2], ids[ids.length - 1]), streams);
        }
    }
}
