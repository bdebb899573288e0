package io.pdstore.cli.program;

import java.util.List;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/**
 * How a command is called.
 *
 * @param command with the name of the program in front
 * @param operands as in {@code DB [TABLE]} or {@code DB FILE...}, which also says how many are needed and allowed
 */
public record Usage(String command, String operands, String summary, Options options) {
    static final Option HELP = new Option("h", "help", false, "Show this text");

    public Usage(String command, String operands, String summary, Option... options) {
        this(command, operands, summary, new Options());
        with(List.of(options)).options.addOption(HELP);
    }

    public static Option flag(String name, String description) {
        return new Option(null, name, false, description);
    }

    public static Option valued(String name, String valueName, String description) {
        return Option.builder()
                .longOpt(name)
                .hasArg()
                .argName(valueName)
                .desc(description)
                .get();
    }

    public Usage with(List<Option> more) {
        for (Option option : more) options.addOption(option);
        return this;
    }

    void check(List<String> given) {
        String[] names = operands.isEmpty() ? new String[0] : operands.split(" ", -1);
        if (given.size() < names.length && !names[given.size()].startsWith("[")) {
            throw wrongCall(names[given.size()].replace("...", "") + " is missing");
        }
        if (given.size() > names.length && !operands.endsWith("...")) {
            throw wrongCall(
                    "'" + given.get(names.length) + "' is one argument too many (quote an argument that has spaces)");
        }
    }

    public WrongCallException wrongCall(String problem) {
        return new WrongCallException(problem + ".\n" + synopsis() + "\n'" + command + " --help' lists the options.");
    }

    String help() {
        StringBuilder text = new StringBuilder(synopsis() + "\n" + summary + ".\n");
        for (Option option : options.getOptions()) {
            if (option.equals(HELP)) continue;
            String call = (option.getOpt() == null ? "" : "-" + option.getOpt() + ", ") + "--" + option.getLongOpt()
                    + (option.hasArg() ? " " + option.getArgName() : "");
            text.append("\n  %-24s %s".formatted(call, option.getDescription()));
        }
        return text.toString().strip();
    }

    private String synopsis() {
        return ("Usage: " + command + " " + operands).strip()
                + (options.getOptions().size() > 1 ? " [OPTIONS]" : "");
    }
}
