package dev.parlor.launcher.commands;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.Suggestions;
import dev.parlor.engine.text.WholeNumbers;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.util.Collection;
import java.util.List;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words a mistake on the command line as one line, with the way out. */
final class UsageErrors {
    private UsageErrors() {}

    static InputException explain(ParameterException mistake, GameCatalog games) {
        CommandSpec command = mistake.getCommandLine().getCommandSpec();
        if (mistake instanceof MissingParameterException e) {
            ArgSpec missing = e.getMissing().get(0);
            return missing instanceof OptionSpec option
                    ? needsValue(option.longestName(), option.paramLabel())
                    : missing(missing.paramLabel(), form(command));
        }
        if (!(mistake instanceof UnmatchedArgumentException e)) {
            return new BadInput(Text.literal(mistake.getMessage() + "."));
        }
        String word = e.getUnmatched().get(0);
        if (word.startsWith("-")) {
            return unknownFlag(word, flags(command));
        }
        if (command.subcommands().isEmpty()) {
            return unexpected(word, form(command));
        }
        if (command.parent() == null && games.all().find(word).isPresent()) {
            return new BadInput(Wording.joined(
                    " ",
                    Wording.text("unknown.command", SafeText.quote(word)),
                    Wording.text("suggest.nearest", "play " + word)));
        }
        return Suggestions.unknown(
                command.parent() == null ? "command" : "action",
                word,
                command.subcommands().keySet());
    }

    static InputException missing(String operand, String form) {
        return new BadInput("usage.missing", operand, form);
    }

    static InputException unexpected(String word, String form) {
        return new BadInput("usage.unexpected", SafeText.quote(word), form);
    }

    static InputException needsValue(String flag, String label) {
        return new BadInput("usage.needsValue", flag, label);
    }

    static InputException unknownFlag(String word, Collection<String> known) {
        return Suggestions.unknown("option", word.replaceFirst("(?s)=.*", ""), known);
    }

    static List<String> flags(CommandSpec command) {
        return command.options().stream().map(OptionSpec::longestName).toList();
    }

    /** Reads a flag's number. */
    static long number(String flag, String text, long min, long max, Language typist) {
        try {
            return WholeNumbers.parse(text, min, max, typist);
        } catch (InputException e) {
            throw new BadInput(Wording.joined(": ", flag, e.text()));
        }
    }

    static long seed(String text, Language typist) {
        return number("--seed", text, Long.MIN_VALUE, Long.MAX_VALUE, typist);
    }

    static int port(String text, Language typist) {
        return (int) number("--port", text, 0, 65_535, typist);
    }

    private static String form(CommandSpec command) {
        return command.positionalParameters().stream()
                .filter(operand -> !operand.hidden())
                .map(operand ->
                        " " + (operand.arity().min() == 0 ? "[" + operand.paramLabel() + "]" : operand.paramLabel()))
                .collect(joining("", command.qualifiedName(), ""));
    }
}
