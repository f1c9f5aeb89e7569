package dev.parlor.launcher.cli;

import dev.parlor.api.InputException;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.text.Harmless;
import dev.parlor.launcher.play.Daily;
import dev.parlor.launcher.play.Keeper;
import dev.parlor.launcher.play.Plan;
import dev.parlor.launcher.play.SavedMatch;
import dev.parlor.launcher.store.History;
import dev.parlor.launcher.store.Saves;
import dev.parlor.launcher.terminal.Sitting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Starts and resumes matches for the commands that play. Each method returns false if the input ended in the match. */
final class Matches {
    private final Host host;
    private final Keeper keeper;
    private List<String> named;

    Matches(Host host, Arguments arguments) {
        this.host = host;
        this.keeper = host.keeper();
        this.named = arguments.values(Flag.PLAYER);
    }

    /** Returns the player in the first seat. */
    String player() {
        return keeper.players(named).get(0);
    }

    void changePlayer(String name) {
        named = keeper.players(List.of(name));
        remember(player());
    }

    boolean play(Plan plan) {
        for (String warning : plan.settings().warnings()) {
            host.streams().complain(warning);
        }
        List<String> players = keeper.players(named);
        try (SavedMatch match = SavedMatch.start(keeper, plan, players)) {
            remember(players.get(0));
            return new Sitting(match, host.display()).play();
        }
    }

    /** Returns the player's latest unfinished match. */
    Optional<History.Entry> unfinished() {
        String player = player();
        return keeper.attempt(store -> store.saves()
                .latestOpen(player)
                .map(id -> store.history().seats(id).get(0)));
    }

    boolean resume(long id) {
        Saves.Save save = keeper.store()
                .saves()
                .open(id)
                .orElseThrow(() ->
                        new InputException("There is no unfinished match " + id + "; 'parlor history' lists them."));
        String missing = "Match " + id + " cannot be resumed, and its save is kept: install "
                + save.journal().game() + " again.";
        try (LoadedGame game = host.load(save.journal().game(), missing);
                SavedMatch match = SavedMatch.resume(keeper, game, save)) {
            if (!named.isEmpty()) {
                remember(player());
            }
            host.display()
                    .note("Resuming match " + id + ": " + save.journal().game() + " "
                            + save.journal().mode() + ".");
            return new Sitting(match, host.display()).play();
        }
    }

    /** Plays today's daily of a game: the first try, the rest of it, or once that is over, a practice. */
    boolean daily(String id) {
        try (LoadedGame game = host.load(id)) {
            Daily daily = new Daily(game.info().id(), Host.today());
            Optional<History.Entry> first = firstTry(daily);
            if (first.isPresent() && first.get().open()) {
                return resume(first.get().id());
            }
            if (first.isPresent()) {
                host.display()
                        .note("You have already played today's " + daily.game() + ", scoring "
                                + first.get().score() + ". This try is not ranked.");
            }
            return play(daily.plan(game));
        }
    }

    /** Plays the first daily that the player has not finished today, or shows their results if there is none. */
    boolean nextDaily() {
        List<String> results = new ArrayList<>(List.of("You have played every daily match today."));
        for (InstalledGame game : host.catalog().games()) {
            Daily daily = new Daily(game.id(), Host.today());
            if (firstTry(daily).filter(History.Entry::finished).isPresent()) {
                results.addAll(daily.result(keeper.store(), player()));
            } else if (hasDaily(game)) {
                host.display().note("Today's " + Harmless.line(game.title()) + ":");
                return daily(game.id());
            }
        }
        (results.size() > 1 ? results : List.of("No installed game has a daily match.")).forEach(host.display()::note);
        return true;
    }

    private boolean hasDaily(InstalledGame installed) {
        try (LoadedGame game = installed.load()) {
            return Daily.isOffered(game.info());
        }
    }

    private Optional<History.Entry> firstTry(Daily daily) {
        String player = player();
        return keeper.attempt(store -> daily.firstTry(store, player));
    }

    private void remember(String player) {
        keeper.attempt(store -> {
            if (!store.players().latest().equals(Optional.of(player))) {
                store.players().choose(player);
            }
            return Optional.empty();
        });
    }
}
