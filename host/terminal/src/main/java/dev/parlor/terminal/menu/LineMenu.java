package dev.parlor.terminal.menu;

import dev.parlor.api.InputException;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.play.Plan;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.Suggestions;
import dev.parlor.engine.text.TextColumns;
import dev.parlor.engine.text.WholeNumbers;
import dev.parlor.terminal.Console;
import dev.parlor.terminal.TerminalPlay;
import dev.parlor.terminal.io.Streams;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** The menu in line mode. It looks into the games folders each time, so a new jar needs no restart. */
public record LineMenu(Console console, GameCatalog games, TerminalPlay play) {
    private static final List<String> LEAVE = List.of("q", "quit", "exit");

    private record Entry(String game, String mode) {
        String name() {
            return game + " " + mode;
        }
    }

    @Inject
    public LineMenu {}

    public void run() {
        boolean staying = true;
        while (staying) {
            Catalog catalog = games.all();
            if (catalog.games().isEmpty()) {
                console.streams().print(console.reader().words(games.noGames()));
                return;
            }
            staying = choose(show(catalog));
        }
    }

    private List<Entry> show(Catalog catalog) {
        List<Entry> entries = new ArrayList<>();
        List<List<String>> rows = new ArrayList<>();
        for (InstalledGame game : catalog.games()) {
            for (ModeInfo mode : game.modes()) {
                Entry entry = new Entry(game.id(), mode.id());
                entries.add(entry);
                String summary = mode.summary().isEmpty()
                        ? game.title(console.reader()) + ". " + game.summary(console.reader())
                        : game.labels(console.reader()).summary(mode);
                rows.add(List.of((entries.size() < 10 ? "   " : "  ") + entries.size(), entry.name(), summary));
            }
        }
        Streams streams = console.streams();
        streams.print(console.words("parlor"));
        streams.print(TextColumns.align(rows));
        String player = play.player().name();
        streams.print(SafeText.line(play.unfinished()
                .map(match -> console.words("menu.playingWithUnfinished", player, match.game(), match.mode()))
                .orElse(console.words("menu.playing", player))));
        if (!catalog.problems().isEmpty()) {
            streams.print(console.words("menu.problems"));
        }
        return entries;
    }

    /** Asks until something is chosen, and does it. Returns whether to show the menu again. */
    private boolean choose(List<Entry> entries) {
        while (true) {
            String typed = console.lines()
                    .ask(console.words("menu.choose"))
                    .orElse("q")
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("\\s+", " ");
            if (LEAVE.contains(typed)) {
                return false;
            }
            if (typed.isEmpty()) {
                return true;
            }
            try {
                return switch (typed) {
                    case "c", "continue", "resume" ->
                        play(() -> play.resume(play.unfinished()
                                .orElseThrow(() -> new BadInput("menu.nothingToResume"))
                                .match()));
                    case "d", "daily" -> play(play::nextDaily);
                    default -> play(find(typed, entries));
                };
            } catch (InputException e) {
                console.lines().note(console.reader().words(e));
            }
        }
    }

    private Entry find(String typed, List<Entry> shown) {
        if (!Character.isLetter(typed.charAt(0))) {
            return shown.get((int) WholeNumbers.parse(typed, 1, shown.size(), console.reader()) - 1);
        }
        Set<String> names = new LinkedHashSet<>();
        for (InstalledGame game : games.all().games()) {
            for (String mode : game.modeIds()) {
                Entry entry = new Entry(game.id(), mode);
                if (typed.equals(entry.name())
                        || typed.equals(game.id())
                        || typed.equalsIgnoreCase(game.title(console.reader()))) {
                    return entry;
                }
                names.add(typed.contains(" ") ? entry.name() : game.id());
            }
        }
        throw Suggestions.unknown("game", typed, names);
    }

    private boolean play(Entry entry) {
        return play(() -> {
            Plan plan = Plan.fresh(games.prepare(games.game(entry.game()), entry.mode(), Map.of()), ScoringChoice.OWN);
            // A script has no answer to a question that it did not expect.
            return console.streams().inputIsTerminal() ? play.play(plan, this::goesOn) : play.play(plan);
        });
    }

    private Optional<Boolean> goesOn(SeatRecord begun) {
        String choices = " 1 " + console.words("play.goOn") + ", 2 " + console.words("play.anew") + ": ";
        String prompt = console.words("play.begun", begun.score()) + choices;
        return console.lines().ask(prompt).map(typed -> !typed.equals("2"));
    }

    private boolean play(BooleanSupplier match) {
        console.lines().note("");
        boolean staying = true;
        try {
            staying = match.getAsBoolean();
        } catch (GameFailure failure) {
            console.report(failure);
        }
        if (staying) {
            console.lines().note("");
        }
        return staying;
    }
}
