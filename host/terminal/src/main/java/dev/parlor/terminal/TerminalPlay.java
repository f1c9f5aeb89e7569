package dev.parlor.terminal;

import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.play.Dailies;
import dev.parlor.core.play.MatchDriver;
import dev.parlor.core.play.Matches;
import dev.parlor.core.play.Plan;
import dev.parlor.core.play.Unfinished;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.storage.StoreHealth;
import dev.parlor.core.view.DailyResult;
import dev.parlor.core.view.MatchHeading;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.text.SafeText;
import dev.parlor.terminal.io.Display;
import dev.parlor.terminal.report.EndingText;
import dev.parlor.terminal.screen.FullScreen;
import dev.parlor.terminal.screen.MatchScreen;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Starts and resumes matches for whoever is at the terminal. A method that plays returns false if the input ended. */
@Singleton
public final class TerminalPlay {
    private final Console console;
    private final GameCatalog games;
    private final Matches matches;
    private final Dailies dailies;
    private final Players players;
    private final Unfinished unfinished;
    private final StoreHealth health;
    private List<String> named = List.of();
    private List<Pupil> seated = List.of();
    private boolean trial;

    @Inject
    TerminalPlay(
            Console console,
            GameCatalog games,
            Matches matches,
            Dailies dailies,
            Players players,
            Unfinished unfinished,
            StoreHealth health) {
        this.console = console;
        this.games = games;
        this.matches = matches;
        this.dailies = dailies;
        this.players = players;
        this.unfinished = unfinished;
        this.health = health;
    }

    /** Seats these players, or with none whoever played last. From now on they are told if play is not saved. */
    public void sitDown(List<String> names, boolean plain) {
        named = names;
        health.onFailure(console::warnUnsaved);
        if (plain) {
            console.stayPlain();
        }
    }

    /** Says that the store is thrown away afterwards, so that nobody is told to resume. */
    public void forTrial() {
        trial = true;
    }

    /** Returns the player in the first seat. */
    public Pupil player() {
        return players.seat(named).get(0);
    }

    public void changePlayer(String name) {
        players.remember(players.seat(List.of(name)).get(0));
        named = List.of(name);
    }

    public boolean play(Plan plan) {
        return playRounds(start(plan));
    }

    /** Returns the player's latest unfinished match, and nothing if the store does not work. */
    public Optional<SeatRecord> unfinished() {
        return unfinished.of(player()).stream().findFirst();
    }

    /** Plays from a menu. If the player has left a match of that mode, they are asked whether to go on with it, which they may leave open. */
    public boolean play(Plan plan, Function<SeatRecord, Optional<Boolean>> goesOn) {
        List<SeatRecord> begun = unfinished.of(
                player(), plan.prepared().game().id(), plan.prepared().mode().id());
        Optional<Boolean> answer = begun.isEmpty() ? Optional.of(false) : goesOn.apply(begun.get(0));
        if (answer.orElse(true)) {
            return answer.isEmpty() || resume(begun.get(0).match());
        }
        begun.forEach(seat -> unfinished.discard(seat.match()));
        return play(plan);
    }

    public boolean resume(long id) {
        return playRounds(takeUp(id));
    }

    /** Plays today's daily of a game: the first try, the rest of it, or once that is over, a practice. */
    public boolean daily(InstalledGame game) {
        dailies.firstTry(game.id(), player()).filter(SeatRecord::finished).ifPresent(first -> {
            String again = console.words("daily.again", game.id(), first.score());
            console.screen().ifPresentOrElse(screen -> screen.warn(again), () -> announce(again));
        });
        return playRounds(dailies.play(game, player(), Map.of(), this::start, this::takeUp));
    }

    /** Plays the first daily that the player has not finished today, or shows their results if there is none. */
    public boolean nextDaily() {
        List<String> results = new ArrayList<>(List.of(console.words("daily.allPlayed")));
        for (InstalledGame game : games.all().games()) {
            Optional<DailyResult> result = dailies.result(game.id(), player());
            if (result.isPresent()) {
                EndingText.daily(result.get())
                        .forEach(line -> results.add(console.reader().words(line)));
            } else if (game.hasDaily()) {
                announce(console.words("daily.today", SafeText.line(game.title(console.reader()))));
                return daily(games.game(game.id()));
            }
        }
        console.streams().print(results.size() > 1 ? results : List.of(console.words("daily.noGame")));
        return true;
    }

    private MatchDriver start(Plan plan) {
        console.warnOf(plan.prepared());
        seated = players.seat(named);
        MatchDriver driver = matches.start(plan.in(console.reader()), seated);
        players.remember(seated.get(0));
        return driver;
    }

    private MatchDriver takeUp(long id) {
        unfinished.requireOwn(id);
        MatchDriver driver = matches.resume(id).orElseThrow(() -> new BadInput("resume.unknown", "" + id));
        if (!named.isEmpty()) {
            players.remember(player());
        }
        MatchHeading match = driver.heading();
        seated = players.at(id, match.players().size());
        announce(console.words("resume.heading", "" + id, match.game(), match.mode()));
        return driver;
    }

    /** Plays a match, and then as many fresh rounds with the same options and players as the player asks for. */
    private boolean playRounds(MatchDriver first) {
        Optional<FullScreen> screen = console.screen();
        String advice = trial ? console.words("terminal.trial") : console.words("terminal.saved");
        Display display = screen.isPresent() ? new MatchScreen(screen.get()) : console.lines();
        MatchDriver next = first;
        while (true) {
            try (MatchDriver driver = next) {
                if (!new HotSeat(driver, display, advice, console.reader()).play()) {
                    return false;
                }
            }
            if (!display.offerAnother()) {
                return true;
            }
            next = matches.start(first.again().in(console.reader()), seated);
        }
    }

    /** Says what the full screen's top bar would. */
    private void announce(String line) {
        if (console.screen().isEmpty()) {
            console.streams().print(line);
        }
    }
}
