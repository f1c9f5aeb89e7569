package dev.parlor.terminal.menu;

import dev.parlor.api.InputException;
import dev.parlor.api.Option;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.play.Plan;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.terminal.Console;
import dev.parlor.terminal.OptionText;
import dev.parlor.terminal.screen.Dialogs;
import dev.parlor.wording.Language;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lets a player set a mode's options and scoring on the full screen. */
final class OptionsForm {
    private static final List<ScoringChoice> SCORINGS = List.of(ScoringChoice.values());
    private static final int FIRST_OPTION = 2;

    private final Console console;
    private final Language reader;
    private final Dialogs dialogs;
    private final GameCatalog games;
    private final InstalledGame game;
    private final ModeInfo mode;
    private final Map<String, String> typed = new HashMap<>();
    private ScoringChoice scoring = ScoringChoice.OWN;

    OptionsForm(Console console, Dialogs dialogs, GameCatalog games, InstalledGame game, ModeInfo mode) {
        this.console = console;
        this.reader = console.reader();
        this.games = games;
        this.dialogs = dialogs;
        this.game = game;
        this.mode = mode;
    }

    /** Returns the match as it is set so far, or throws an {@link InputException}. */
    Plan plan() {
        Map<String, OptionValue> given = new HashMap<>();
        typed.forEach((name, text) -> given.put(name, OptionText.read(mode.option(name), text, reader)));
        return Plan.fresh(games.prepare(game, mode.id(), given), scoring);
    }

    /** Shows the form until the player starts a match that can be played, or leaves. */
    Optional<Plan> fillIn() {
        String title = game.title(reader) + " " + mode.id();
        for (int row = 0; ; ) {
            Optional<Dialogs.Pick> pick = dialogs.pick(
                    title, "", game.labels(reader).typedRules(mode), rows(), row, reader.words("keys.options"));
            if (pick.isEmpty()) {
                return Optional.empty();
            }
            row = pick.get().row();
            if (row >= FIRST_OPTION) {
                change(mode.options().get(row - FIRST_OPTION));
            } else if (row == 1) {
                scoring = next(SCORINGS, scoring);
            } else {
                try {
                    return Optional.of(plan());
                } catch (InputException e) {
                    console.warn(reader.words(e));
                }
            }
        }
    }

    private List<Dialogs.Row> rows() {
        List<Dialogs.Row> rows = new ArrayList<>();
        rows.add(new Dialogs.Row("s", reader.words("options.start")));
        rows.add(new Dialogs.Row(
                "", reader.words("options.scoring"), reader.words("options.scoring.about"), scoring.id()));
        for (OptionInfo option : mode.options()) {
            String value = value(option);
            String shown = option.kind() == Option.Kind.FLAG
                    ? (Boolean.parseBoolean(value) ? reader.words("options.on") : reader.words("options.off"))
                    : value.isEmpty() ? "-" : value;
            rows.add(new Dialogs.Row(
                    "",
                    option.name(),
                    game.labels(reader).description(mode, option),
                    shown.substring(Math.max(0, shown.length() - 24))));
        }
        return rows;
    }

    private String value(OptionInfo option) {
        return typed.getOrDefault(option.name(), option.initialText());
    }

    private void change(OptionInfo option) {
        Optional<String> text = switch (option.kind()) {
            case FLAG -> Optional.of(next(List.of("true", "false"), value(option)));
            case CHOICE -> Optional.of(next(option.choices(), value(option)));
            case NUMBER, TEXT, FILE ->
                dialogs.edit(option.name(), OptionText.describe(game, mode, option, reader), value(option));
        };
        text.ifPresent(value -> typed.compute(option.name(), (name, old) -> value.isEmpty() ? null : value));
    }

    private static <T> T next(List<T> values, T current) {
        return values.get((values.indexOf(current) + 1) % values.size());
    }
}
