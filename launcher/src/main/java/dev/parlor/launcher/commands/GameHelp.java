package dev.parlor.launcher.commands;

import dev.parlor.api.Option;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.terminal.OptionText;
import dev.parlor.wording.Language;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;

/** The help of {@code parlor play GAME}: its rules, modes and options. */
final class GameHelp {
    private static final int WIDTH = 79;
    private static final int WIDEST_FLAG = 44;
    private static final Help.ColorScheme PLAIN = Help.defaultColorScheme(Help.Ansi.OFF);

    private GameHelp() {}

    static List<String> lines(InstalledGame game, List<ModeInfo> modes, CommandSpec play, Language reader) {
        Help help = new Help(play, PLAIN);
        List<String> lines = new ArrayList<>(List.of(reader.words("help.game", game.id()), ""));
        lines.addAll(wrap(game.title(reader) + (game.summary(reader).isEmpty() ? "" : ": " + game.summary(reader)), 0));
        for (ModeInfo mode : modes) {
            String heading = mode.equals(game.modes().get(0))
                    ? reader.words("help.defaultMode", mode.id())
                    : reader.words("help.mode", mode.id());
            lines.addAll(List.of(
                    "",
                    mode.seats() < mode.mostSeats()
                            ? reader.words("help.seatRange", heading, mode.seats(), mode.mostSeats())
                            : mode.seats() > 1 ? reader.words("help.seats", heading, mode.seats()) : heading));
            String rules = game.labels(reader).summary(mode) + " "
                    + game.labels(reader).typedRules(mode);
            lines.addAll(wrap(rules.strip(), 2));
            if (!mode.options().isEmpty()) {
                lines.add("");
                lines.addAll(flags(game, mode, reader));
            }
        }
        if (!game.tools().isEmpty()) {
            lines.addAll(List.of("", reader.words("help.tools", String.join(", ", game.tools()), game.id())));
        }
        lines.addAll(List.of("", reader.words("help.everyGame")));
        lines.addAll(tidy(help.optionList()));
        return lines;
    }

    private static List<String> flags(InstalledGame game, ModeInfo mode, Language reader) {
        Map<String, String> flags = new LinkedHashMap<>();
        for (OptionInfo option : mode.options()) {
            String flag = ("--" + option.name() + " " + GameFlags.label(option)).strip();
            String described = OptionText.describe(game, mode, option, reader);
            if (flag.length() > WIDEST_FLAG && option.kind() == Option.Kind.CHOICE) {
                flags.put(
                        "--" + option.name() + " NAME",
                        reader.words("help.choices", described, String.join(", ", option.choices())));
            } else {
                flags.put(flag, described);
            }
        }
        int widest = flags.keySet().stream().mapToInt(String::length).max().orElse(0);
        int left = 3 + Math.min(WIDEST_FLAG, widest);
        Help.TextTable table = Help.TextTable.forColumns(
                PLAIN,
                new Help.Column(left, 2, Help.Column.Overflow.SPAN),
                new Help.Column(WIDTH + 1 - left, 2, Help.Column.Overflow.WRAP));
        flags.forEach(table::addRowValues);
        return tidy(table.toString());
    }

    private static List<String> wrap(String text, int indent) {
        Help.TextTable table =
                Help.TextTable.forColumns(PLAIN, new Help.Column(WIDTH, indent, Help.Column.Overflow.WRAP));
        table.indentWrappedLines = 0;
        text.lines().forEach(table::addRowValues);
        return tidy(table.toString());
    }

    private static List<String> tidy(String table) {
        return table.lines().map(String::stripTrailing).toList();
    }
}
