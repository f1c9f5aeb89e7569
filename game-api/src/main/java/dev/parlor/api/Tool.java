package dev.parlor.api;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import java.util.spi.ToolProvider;

/** A command for {@link GameInfo#withTools}. It is sealed as its game is, so the host hands it files and threads. */
public interface Tool extends ToolProvider {
    /** What a tool is given for one run. Only the host implements it. */
    interface Shell {
        /** Returns the words after the tool's name. */
        List<String> arguments();

        /** Returns standard output. */
        PrintWriter out();

        /** Returns standard error. */
        PrintWriter err();

        /** Returns whether {@link #out} or {@link #err} is a terminal. */
        boolean isTerminal(PrintWriter stream);

        /** Returns the size in bytes of a file that the arguments name, and nothing if it is not there or not named. */
        OptionalLong size(String file);

        /**
         * Opens a file that is an argument, or follows the {@code =} in one, or standard input for {@code -}. It is read
         * as UTF-8, or as its byte order mark says.
         *
         * @throws InputException if there is no such file, or the arguments do not name it
         */
        InputStreamReader open(String file) throws IOException;

        /** Returns how many threads the computer can run at once. */
        int processors();

        /** Returns from 1 to 256 threads, which end with the tool. A {@code FutureTask} brings a result back. */
        Executor threads(int count);

        /** Returns how long the tool has run, for a progress bar. */
        Duration elapsed();
    }

    /**
     * Runs the tool, and returns an exit status.
     *
     * @throws InputException for status 2
     */
    int run(Shell shell);

    /** The host calls {@link #run(Shell)} in its place. */
    @Override
    default int run(PrintWriter out, PrintWriter err, String... args) {
        throw new UnsupportedOperationException("This tool runs only inside Parlor");
    }
}
