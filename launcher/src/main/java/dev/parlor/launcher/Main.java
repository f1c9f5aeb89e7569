package dev.parlor.launcher;

import dev.parlor.launcher.cli.CommandLine;
import dev.parlor.launcher.cli.Host;
import dev.parlor.launcher.home.Home;
import dev.parlor.launcher.terminal.Streams;
import java.util.List;
import java.util.Locale;

/** Starts the launcher. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Guice's generated classes are slow to make, and bring a warning from JDK 24 on.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        System.setProperty("guice_include_stack_traces", "OFF");
        // A match must read the same on every computer, even where a game forgets to name a locale.
        Locale.setDefault(Locale.ROOT);
        System.exit(new CommandLine(new Host(Home.locate(), Streams.takeOver())).run(List.of(args)));
    }
}
