package io.pdstore.cli.program;

import io.pdstore.codec.PdStoreException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;

/** A program with commands: picks one, and turns its outcome into a message and an exit status. */
public record Program(String name, List<Command> commands) {
    public static final int SUCCESS = 0;
    public static final int FAILURE = 1;
    public static final int WRONG_CALL = 2;

    public int run(Streams streams, String... arguments) {
        try {
            dispatch(streams, arguments);
            return SUCCESS;
        } catch (WrongCallException failure) {
            streams.tell(name + ": " + failure.getMessage());
            return WRONG_CALL;
        } catch (Streams.ClosedPipeException _) {
            return SUCCESS;
        } catch (PdStoreException failure) {
            streams.tell(name + ": " + failure.getMessage());
        } catch (IOException | UncheckedIOException failure) {
            streams.tell(name + ": " + failure);
        } catch (OutOfMemoryError failure) {
            streams.tell(name + ": out of memory (" + failure.getMessage()
                    + "); lower --memory or --threads, or raise -Xmx in JAVA_OPTS");
        }
        return FAILURE;
    }

    private void dispatch(Streams streams, String[] arguments) throws IOException {
        if (arguments.length == 0) throw new WrongCallException("name a command.\n\n" + overview());
        switch (arguments[0]) {
            case "help", "--help", "-h" ->
                streams.print(
                        arguments.length > 1 ? command(arguments[1]).usage().help() : overview());
            case "--version" ->
                streams.print(name + " " + Program.class.getPackage().getImplementationVersion());
            default -> {
                Command command = command(arguments[0]);
                Usage usage = command.usage();
                Arguments parsed = Arguments.parse(usage, Arrays.copyOfRange(arguments, 1, arguments.length));
                if (parsed.has(Usage.HELP)) streams.print(usage.help());
                else command.run(parsed, streams);
            }
        }
    }

    private Command command(String wanted) {
        for (Command command : commands) {
            if (command.name().equals(wanted)) return command;
        }
        throw new WrongCallException("there is no command '" + wanted + "'.\n\n" + overview());
    }

    private String overview() {
        StringBuilder text = new StringBuilder("Usage: " + name + " COMMAND [ARGUMENTS]\n\n");
        for (Command command : commands) {
            Usage usage = command.usage();
            text.append("  %-28s %s\n".formatted(command.name() + " " + usage.operands(), usage.summary()));
        }
        return text + "\n'" + name + " COMMAND --help' lists a command's options.";
    }
}
