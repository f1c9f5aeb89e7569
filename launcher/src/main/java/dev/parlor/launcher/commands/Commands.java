package dev.parlor.launcher.commands;

import static java.util.Objects.requireNonNull;

import dev.parlor.launcher.assembly.Host;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Reads a command line, and runs its command. */
public final class Commands {
    private Commands() {}

    /** Returns the command's status. Bad input is thrown as an {@link dev.parlor.api.InputException}. */
    public static int run(Host host, List<String> words) throws Exception {
        try {
            CommandLine parlor = commandLine(host);
            List<CommandLine> named =
                    parlor.parseArgs(commandFirst(words).toArray(new String[0])).asCommandLineList();
            CommandLine command = named.get(named.size() - 1);
            if (named.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
                host.console().streams().print(help(host, command));
                return 0;
            }
            return new CommandLine.RunLast().execute(parlor.getParseResult());
        } catch (ParameterException e) {
            throw UsageErrors.explain(e, host.games());
        } catch (ExecutionException e) {
            throw e.getCause() instanceof Exception cause ? cause : e;
        }
    }

    private static CommandLine commandLine(Host host) {
        CommandLine.IFactory guice = new CommandLine.IFactory() {
            @Override
            public <K> K create(Class<K> type) throws Exception {
                return type.getPackage().equals(Commands.class.getPackage())
                        ? host.injector().getInstance(type)
                        : CommandLine.defaultFactory().create(type);
            }
        };
        CommandLine parlor = new CommandLine(new ParlorCommand(host), guice)
                .setExpandAtFiles(false)
                .setInterpolateVariables(false)
                .setOverwrittenOptionsAllowed(true)
                .setPosixClusteredShortOptionsAllowed(false);
        parlor.setResourceBundle(new HelpTexts(host.console().reader()));
        // A game's options, a tool's words and those to complete are not the host's to read.
        requireNonNull(parlor.getSubcommands().get("play")).setUnmatchedOptionsArePositionalParams(true);
        requireNonNull(parlor.getSubcommands().get("print")).setUnmatchedOptionsArePositionalParams(true);
        requireNonNull(parlor.getSubcommands().get("tool")).setStopAtPositional(true);
        requireNonNull(parlor.getSubcommands().get("completion")).setStopAtPositional(true);
        return parlor;
    }

    /** A command's flags may stand before its name, and {@code help X} means {@code X --help}. */
    private static List<String> commandFirst(List<String> words) {
        int at = 0;
        while (at < words.size() && words.get(at).startsWith("-")) {
            at += words.get(at).equals("--player") ? 2 : 1;
        }
        if (at >= words.size()) {
            return words;
        }
        List<String> sorted = new ArrayList<>(words);
        String name = sorted.remove(at);
        if (name.equals("help")) {
            sorted.add("--help");
            return commandFirst(sorted);
        }
        sorted.add(0, name);
        return sorted;
    }

    private static List<String> help(Host host, CommandLine command) {
        CommandSpec spec = command.getCommandSpec();
        if (spec.userObject() instanceof PlayCommand play && play.namesGame()) {
            return play.help();
        }
        List<String> lines =
                new ArrayList<>(command.getUsageMessage(Ansi.OFF).lines().toList());
        if (spec.parent() == null) {
            lines.addAll(List.of(
                    "",
                    host.console().words("help.more"),
                    host.console().words("help.home", host.home().folder())));
        }
        return lines;
    }
}
