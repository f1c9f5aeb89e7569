package dev.parlor.launcher.commands;

import com.google.inject.ProvisionException;
import dev.parlor.api.InputException;
import dev.parlor.core.Log;
import dev.parlor.core.catalogs.CatalogFailure;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.launcher.assembly.Host;
import dev.parlor.terminal.Console;
import dev.parlor.terminal.io.Streams;
import dev.parlor.wording.Failure;
import dev.parlor.wording.Wording;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.Optional;
import java.util.concurrent.Callable;

/** Runs a command, and turns whatever goes wrong into one line and a status. */
public final class ExitStatus {
    static final int FAILURE = 1;
    private static final int BAD_INPUT = 2;

    private ExitStatus() {}

    /** Closes the host after the command. */
    public static int of(Host host, Callable<Integer> command) {
        int status;
        try (host) {
            status = call(host, command);
            host.tidy();
        }
        Streams streams = host.console().streams();
        Optional<IOException> unwritten = streams.outputFailure();
        if (unwritten.isEmpty()) {
            return status;
        }
        streams.complain(
                streams.words("output.failed", String.valueOf(unwritten.get().getMessage())));
        return FAILURE;
    }

    private static int call(Host host, Callable<Integer> command) {
        Console console = host.console();
        try {
            return unwrapped(command);
        } catch (InputException e) {
            console.reportCompiler(e);
            console.warn(console.reader().words(e));
            return BAD_INPUT;
        } catch (CatalogFailure e) {
            Log.warn(e.getMessage(), e.getCause());
            console.warn(console.reader().words(e));
        } catch (GameFailure e) {
            console.report(e);
        } catch (StoreFailure e) {
            console.report(e);
        } catch (AccessDeniedException e) {
            console.warn(console.reader().words(Failure.textOf(e)));
        } catch (Exception | VirtualMachineError | LinkageError e) {
            Log.warn("The launcher failed", e);
            console.warn(console.reader()
                    .words(
                            "terminal.seeLog",
                            Wording.text("launcher.failed", e),
                            host.home().log()));
        }
        return FAILURE;
    }

    /** What fails in a constructor comes out of Guice inside a long report. */
    private static int unwrapped(Callable<Integer> command) throws Exception {
        try {
            return command.call();
        } catch (ProvisionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
