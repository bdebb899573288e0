package io.pdstore.cli.program;

import io.pdstore.codec.PdStoreException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.ParseException;

/** A parsed command line. A value that does not fit its option is a wrong call. */
public record Arguments(Usage usage, CommandLine line) {
    static Arguments parse(Usage usage, String[] words) {
        CommandLine line;
        try {
            line = DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(usage.options(), null, DefaultParser.NonOptionAction.SKIP, words);
        } catch (ParseException failure) {
            throw usage.wrongCall(
                    failure instanceof MissingArgumentException missing
                            ? name(missing.getOption()) + " needs a value"
                            : String.valueOf(failure.getMessage()));
        }
        // Unknown options were let through, because SQL that opens with a comment looks like one.
        int end = Arrays.asList(words).indexOf("--");
        List<String> operands = line.getArgList();
        for (String operand : operands.subList(0, operands.size() - (end < 0 ? 0 : words.length - end - 1))) {
            if (operand.length() > 1 && operand.startsWith("-") && !operand.contains("\n"))
                throw usage.wrongCall("there is no option " + operand);
        }
        if (!line.hasOption(Usage.HELP)) usage.check(operands);
        return new Arguments(usage, line);
    }

    static String name(Option option) {
        return "--" + option.getLongOpt();
    }

    public List<String> operands() {
        return line.getArgList();
    }

    /** The first operand, which is DB in every command that has one. */
    public Path database() {
        if (operands().getFirst().isEmpty()) throw usage.wrongCall("DB is empty");
        return Path.of(operands().getFirst());
    }

    public Path existingDatabase() {
        Path directory = database();
        if (Files.isDirectory(directory)) return directory;
        throw new PdStoreException("There is no database at " + directory + ". Make one with: pdstore import DB FILE");
    }

    public boolean has(Option option) {
        return line.hasOption(option);
    }

    /** The last value given, read by a function that throws if it cannot. */
    public <T> Optional<T> value(Option option, Function<String, T> reader) {
        String[] values = line.getOptionValues(option);
        if (values == null) return Optional.empty();
        try {
            return Optional.of(reader.apply(values[values.length - 1]));
        } catch (PdStoreException | IllegalArgumentException failure) {
            String problem = String.valueOf(failure.getMessage());
            throw new WrongCallException(problem.startsWith(name(option)) ? problem : name(option) + ": " + problem);
        }
    }

    public Optional<String> text(Option option) {
        return value(option, text -> text);
    }

    public Optional<Integer> count(Option option) {
        return value(option, Arguments::count);
    }

    public static int count(String text) {
        if (text.matches("0*[1-9]\\d{0,8}")) return Integer.parseInt(text);
        throw new PdStoreException("'" + text + "' is not a whole number from 1 to 999999999");
    }

    public void refuseTogether(Option one, Option other) {
        if (has(one) && has(other)) throw usage.wrongCall(name(one) + " and " + name(other) + " exclude each other");
    }
}
