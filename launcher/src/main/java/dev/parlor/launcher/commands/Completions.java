package dev.parlor.launcher.commands;

import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.InstalledGame;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Finds what could come next on a command line. */
final class Completions {
    private final Catalog catalog;
    private final Map<String, String> labelsByFlag = new LinkedHashMap<>();
    private final List<String> operands = new ArrayList<>();
    private CommandSpec command;

    Completions(CommandSpec root, Catalog catalog) {
        this.catalog = catalog;
        this.command = root;
    }

    /** Returns the ways to finish the last of these words. */
    List<String> of(List<String> words) {
        String label = "";
        addFlags(words);
        for (String word : words.subList(0, words.size() - 1)) {
            if (label.isEmpty() && !word.startsWith("-")) {
                CommandLine subcommand = command.subcommands().get(word);
                if (subcommand != null) {
                    command = subcommand.getCommandSpec();
                } else {
                    operands.add(word);
                }
                addFlags(words);
            }
            label = labelsByFlag.getOrDefault(word, "");
        }
        String partial = words.get(words.size() - 1);
        Collection<String> candidates =
                !label.isEmpty() ? choices(label) : partial.startsWith("-") ? labelsByFlag.keySet() : nextOperands();
        return candidates.stream()
                .filter(candidate -> candidate.startsWith(partial))
                .toList();
    }

    private void addFlags(List<String> words) {
        labelsByFlag.clear();
        command.options()
                .forEach(option ->
                        labelsByFlag.put(option.longestName(), option.arity().max() == 0 ? "" : option.paramLabel()));
        game().filter(game -> command.name().equals("play"))
                .map(game -> game.modes().stream()
                        .filter(mode -> words.contains(mode.id()))
                        .findFirst()
                        .orElse(game.modes().get(0)))
                .ifPresent(mode -> mode.options()
                        .forEach(option -> labelsByFlag.put("--" + option.name(), GameFlags.label(option))));
    }

    private Collection<String> nextOperands() {
        if (operands.size() == 1 && List.of("play", "tool").contains(command.name())) {
            return game().map(command.name().equals("play") ? InstalledGame::modeIds : InstalledGame::tools)
                    .orElse(List.of());
        }
        if (!operands.isEmpty() || command.positionalParameters().isEmpty()) {
            return command.subcommands().keySet();
        }
        String label = command.positionalParameters().get(0).paramLabel();
        return label.equals("GAME")
                ? catalog.games().stream().map(InstalledGame::id).toList()
                : choices(label);
    }

    private Optional<InstalledGame> game() {
        return operands.stream().findFirst().flatMap(catalog::find);
    }

    private static List<String> choices(String label) {
        return label.contains("|") && !label.startsWith("FILE") ? List.of(label.split("\\|", -1)) : List.of();
    }
}
