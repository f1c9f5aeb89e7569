package dev.parlor.terminal.menu;

import dev.parlor.api.InputException;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.play.Dailies;
import dev.parlor.core.play.Plan;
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
import dev.parlor.terminal.screen.Dialogs.Row;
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
    private record Item(Row row, Consumer<Dialogs.Pick> action) {}

    private final Console console;
    private final Language reader;
    private final Dialogs dialogs;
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
        this.dialogs = new Dialogs(console.screen().orElseThrow());
        this.reader = console.reader();
        this.games = games;
        this.play = play;
        this.dailies = dailies;
        this.scores = scores;
        this.memories = memories;
        this.players = players;
    }

    public void run() {
        int selected = 0;
        while (true) {
            Catalog catalog = games.all();
            List<Item> items = modes(catalog);
            items.addAll(others());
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

    private List<Item> modes(Catalog catalog) {
        Map<String, Integer> bests = StoreFailure.orElse(() -> scores.bests(play.player(), reader), Map.of());
        List<Item> items = new ArrayList<>();
        int number = 0;
        for (InstalledGame game : catalog.games()) {
            items.add(new Item(Row.heading(game.title(reader), game.summary(reader)), pick -> {}));
            for (ModeInfo mode : game.menu()) {
                Integer best = bests.get(game.id() + " " + mode.id());
                String aside = best == null ? "" : reader.words("menu.best", best);
                Row alone = new Row(
                        Integer.toString(++number),
                        mode.id(),
                        game.labels(reader).summary(mode),
                        aside);
                items.add(new Item(alone, pick -> start(games.game(game.id()), mode.id(), 1, pick.opened())));
                if (mode.takesFriends()) {
                    Row together = new Row(Integer.toString(++number), mode.id(), reader.words("menu.friend"), "");
                    items.add(new Item(together, pick -> start(games.game(game.id()), mode.id(), 2, pick.opened())));
                }
            }
        }
        return items;
    }

    private List<Item> others() {
        List<Item> items = new ArrayList<>(List.of(new Item(Row.DIVIDER, pick -> {})));
        play.unfinished()
                .ifPresent(match -> items.add(item(
                        "c",
                        reader.words("menu.continue"),
                        reader.words("menu.continue.about", match.title(), match.mode(), match.when()),
                        () -> play.resume(match.match()))));
        items.add(item("d", reader.words("menu.daily"), reader.words("menu.daily.about"), this::daily));
        items.add(item("s", reader.words("menu.scores"), reader.words("menu.scores.about"), this::showScores));
        items.add(item("p", reader.words("menu.progress"), reader.words("menu.progress.about"), this::showProgress));
        items.add(item("n", reader.words("menu.player"), reader.words("menu.player.about"), this::changePlayer));
        return items;
    }

    private static Item item(String key, String label, String detail, Runnable action) {
        return new Item(new Row(key, label, detail, ""), pick -> action.run());
    }

    private void start(InstalledGame game, String mode, int seats, boolean withOptions) {
        OptionsForm form = new OptionsForm(console, dialogs, games, game, game.mode(mode));
        Optional<Plan> plan = withOptions || game.mode(mode).needsOptions() ? form.fillIn() : Optional.of(form.plan());
        plan.ifPresent(chosen -> play.play(chosen.withSeats(seats), begun -> goesOn(game, begun)));
    }

    private Optional<Boolean> goesOn(InstalledGame game, SeatRecord begun) {
        List<Row> rows = List.of(new Row("1", reader.words("play.goOn")), new Row("2", reader.words("play.anew")));
        String intro = reader.words("play.begun", begun.score());
        return pick(game.title(reader), intro, rows, reader.words("menu.keys")).map(row -> row == 0);
    }

    private void showScores() {
        dialogs.read(reader.words("scores.title"), ScoresText.lines(scores.tables(), players.namesakes(), reader));
    }

    private void showProgress() {
        List<String> lines = new ProgressText(reader).lines(play.player().name(), memories.progress(play.player()));
        dialogs.read(reader.words("progress.title"), lines);
    }

    private void daily() {
        List<InstalledGame> offered =
                games.all().games().stream().filter(InstalledGame::hasDaily).toList();
        List<Row> rows = new ArrayList<>();
        for (InstalledGame game : offered) {
            String status = dailies.firstTry(game.id(), play.player())
                    .map(first -> first.finished()
                            ? reader.words("menu.daily.scored", first.score())
                            : reader.words("match.unfinished"))
                    .orElse("");
            rows.add(new Row(Integer.toString(rows.size() + 1), game.title(reader), game.summary(reader), status));
        }
        if (!offered.isEmpty()) {
            String intro = reader.words("menu.daily.intro");
            pick(reader.words("menu.daily.title"), intro, rows, reader.words("menu.daily.keys"))
                    .ifPresent(row -> play.daily(games.game(offered.get(row).id())));
        }
    }

    private void changePlayer() {
        String newPlayer = reader.words("menu.player.new");
        List<Row> rows = new ArrayList<>(List.of(new Row("n", newPlayer)));
        List<PlayerStore.Entry> all = StoreFailure.orElse(players::all, List.<PlayerStore.Entry>of());
        for (PlayerStore.Entry player : all) {
            rows.add(new Row(Integer.toString(rows.size()), player.pupil().name(), player.className(), ""));
        }
        pick(reader.words("players.who"), "", rows, reader.words("menu.player.keys"))
                .flatMap(row -> row == 0
                        ? dialogs.edit(newPlayer, reader.words("menu.player.name"), "")
                        : Optional.of(all.get(row - 1).fullName()))
                .ifPresent(play::changePlayer);
    }

    private Optional<Integer> pick(String title, String intro, List<Row> rows, String help) {
        return dialogs.pick(title, play.player().name(), intro, rows, 0, help).map(Dialogs.Pick::row);
    }
}
