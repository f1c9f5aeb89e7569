package dev.parlor.launcher.cli;

import java.util.List;

/** One command. It refuses bad input by throwing an {@link dev.parlor.api.InputException}. */
interface Command {
    Syntax syntax();

    /** Does the work, and returns the exit status. */
    int run(Host host, Arguments arguments);

    /** Reads the words after the command's name, and runs it or prints its help. */
    default int start(Host host, List<String> words) {
        Arguments arguments = Arguments.parse(syntax(), words);
        if (arguments.has(Flag.HELP)) {
            host.streams().print(Picocli.help(syntax()));
            return 0;
        }
        return run(host, arguments);
    }
}
