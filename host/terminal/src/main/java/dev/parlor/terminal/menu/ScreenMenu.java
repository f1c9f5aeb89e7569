package dev.parlor.terminal.menu;

import dev.parlor.api.InputException;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.play.Dailies;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.players.Players;
import dev.parlor.core.progress.Memories;
import dev.parlor.core.scores.Scores;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.terminal.Console;
import dev.parlor.terminal.TerminalPlay;
import dev.parlor.terminal.report.ProgressText;
import dev.parlor.terminal.report.ScoresText;
import dev.parlor.terminal.screen.Dialogs;
import dev.parlor.terminal.screen.FullScreen;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The menu on a full screen. It looks into the games folders each time, so a new jar needs no restart. */
public final class ScreenMenu {
    /** A row, and what picking it does. */
    private record Item(Dialogs.Row row, Consumer<Dialogs.Pick> action) {}

    private final Console console;
    private final Language reader;
    private final GameCatalog games;
    private final TerminalPlay play;
    private final Dailies dailies;
    private final Scores scores;
    private final Memories memories;
    private final Players players;

    @Inject
    ScreenMenu(
            Console console,
            GameCatalog games,
            TerminalPlay play,
            Dailies dailies,
            Scores scores,
            Memories memories,
            Players players) {
        this.console = console;
        this.reader = console.reader();
        this.games = games;
        this.play = play;
        this.dailies = dailies;
        this.scores = scores;
        this.memories = memories;
        this.players = players;
    }

    public void run(FullScreen screen) {
        Dialogs dialogs = new Dialogs(screen);
        int selected = 0;
        while (true) {
            Catalog catalog = games.all();
            List<Item> items = modes(dialogs, catalog);
            items.addAll(others(dialogs));
            String intro = catalog.games().isEmpty()
                    ? reader.words(games.noGames())
                    : catalog.problems().isEmpty() ? "" : reader.words("menu.problems");
            Optional<Dialogs.Pick> pick = dialogs.pick(
                    reader.words("parlor"),
                    play.player().name(),
                    intro,
                    items.stream().map(Item::row).toList(),
                    selected,
                    reader.words("menu.keys"));
            if (pick.isEmpty()) {
                return;
            }
            selected = pick.get().row();
            try {
                items.get(selected).action().accept(pick.get());
            } catch (InputException | StoreFailure e) {
                console.warn(reader.words(e));
            } catch (GameFailure failure) {
                console.report(failure);
            }
        }
    }

    private List<Item> modes(Dialogs dialogs, Catalog catalog) {
        Map<String, Integer> bests = StoreFailure.orElse(() -> scores.bests(play.player(), reader), Map.of());
        List<Item> items = new ArrayList<>();
        int number = 0;
        for (InstalledGame game : catalog.games()) {
            items.add(new Item(Dialogs.Row.heading(game.title(reader), game.summary(reader)), pick -> {}));
            for (ModeInfo mode : game.menu()) {
                Integer best = bests.get(game.id() + " " + mode.id());
                items.add(new Item(
                        new Dialogs.Row(
                                Integer.toString(++number),
                                mode.id(),
                                game.labels(reader).summary(mode),
                                best == null ? "" : reader.words("menu.best", best)),
                        pick -> start(dialogs, games.game(game.id()), mode.id(), 1, pick.opened())));
                if (mode.takesFriends()) {
                    items.add(new Item(
                            new Dialogs.Row(Integer.toString(++number), mode.id(), reader.words("menu.friend"), ""),
                            pick -> start(dialogs, games.game(game.id()), mode.id(), 2, pick.opened())));
                }
            }
        }
        return items;
    }

    private List<Item> others(Dialogs dialogs) {
        List<Item> items = new ArrayList<>(List.of(new Item(Dialogs.Row.DIVIDER, pick -> {})));
        play.unfinished()
                .ifPresent(match -> items.add(item(
                        "c",
                        reader.words("menu.continue"),
                        reader.words("menu.continue.about", match.title(), match.mode(), match.when()),
                        () -> play.resume(match.match()))));
        items.add(item("d", reader.words("menu.daily"), reader.words("menu.daily.about"), () -> daily(dialogs)));
        items.add(item(
                "s",
                reader.words("menu.scores"),
                reader.words("menu.scores.about"),
                () -> dialogs.read(reader.words("scores.title"), ScoresText.lines(scores.tables(), reader))));
        items.add(item(
                "p",
                reader.words("menu.progress"),
                reader.words("menu.progress.about"),
                () -> dialogs.read(
                        reader.words("progress.title"),
                        new ProgressText(reader).lines(play.player().name(), memories.progress(play.player())))));
        items.add(
                item("n", reader.words("menu.player"), reader.words("menu.player.about"), () -> changePlayer(dialogs)));
        return items;
    }

    private static Item item(String key, String label, String detail, Runnable action) {
        return new Item(new Dialogs.Row(key, label, detail, ""), pick -> action.run());
    }

    private void start(Dialogs dialogs, InstalledGame game, String mode, int seats, boolean withOptions) {
        OptionsForm form = new OptionsForm(console, dialogs, games, game, game.mode(mode));
        (withOptions || game.mode(mode).needsOptions() ? form.fillIn() : Optional.of(form.plan()))
                .ifPresent(plan -> play.play(
                        plan.withSeats(seats),
                        begun -> dialogs.pick(
                                        game.title(reader),
                                        play.player().name(),
                                        reader.words("play.begun", begun.score()),
                                        List.of(
                                                new Dialogs.Row("1", reader.words("play.goOn"), "", ""),
                                                new Dialogs.Row("2", reader.words("play.anew"), "", "")),
                                        0,
                                        reader.words("menu.keys"))
                                .map(pick -> pick.row() == 0)));
    }

    private void daily(Dialogs dialogs) {
        List<InstalledGame> offered =
                games.all().games().stream().filter(InstalledGame::hasDaily).toList();
        List<Dialogs.Row> rows = new ArrayList<>();
        for (InstalledGame game : offered) {
            String status = dailies.firstTry(game.id(), play.player())
                    .map(first -> first.finished()
                            ? reader.words("menu.daily.scored", first.score())
                            : reader.words("match.unfinished"))
                    .orElse("");
            rows.add(new Dialogs.Row(
                    Integer.toString(rows.size() + 1), game.title(reader), game.summary(reader), status));
        }
        if (!offered.isEmpty()) {
            dialogs.pick(
                            reader.words("menu.daily.title"),
                            play.player().name(),
                            reader.words("menu.daily.intro"),
                            rows,
                            0,
                            reader.words("menu.daily.keys"))
                    .ifPresent(pick ->
                            play.daily(games.game(offered.get(pick.row()).id())));
        }
    }

    private void changePlayer(Dialogs dialogs) {
        String newPlayer = reader.words("menu.player.new");
        List<Dialogs.Row> rows = new ArrayList<>(List.of(new Dialogs.Row("n", newPlayer, "", "")));
        List<PlayerStore.Entry> all = StoreFailure.orElse(players::all, List.<PlayerStore.Entry>of());
        for (PlayerStore.Entry player : all) {
            rows.add(new Dialogs.Row(
                    Integer.toString(rows.size()), player.pupil().name(), player.className(), ""));
        }
        dialogs.pick(reader.words("players.who"), play.player().name(), "", rows, 0, reader.words("menu.player.keys"))
                .flatMap(pick -> pick.row() == 0
                        ? dialogs.edit(newPlayer, reader.words("menu.player.name"), "")
                        : Optional.of(all.get(pick.row() - 1).fullName()))
                .ifPresent(play::changePlayer);
    }
}
