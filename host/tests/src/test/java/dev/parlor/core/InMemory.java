package dev.parlor.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Attempt;
import dev.parlor.api.Match;
import dev.parlor.api.Outcome;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Reply;
import dev.parlor.api.Tone;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.play.MatchDriver;
import dev.parlor.core.play.Matches;
import dev.parlor.core.play.Plan;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rooms.Notifier;
import dev.parlor.core.view.Ending;
import dev.parlor.core.view.Line;
import dev.parlor.core.view.SeatView;
import dev.parlor.core.view.Turn;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.store.Database;
import dev.parlor.testing.TestHost;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;

/** Gives each test a host of its own, with a quiz of two sums installed. */
public abstract class InMemory {
    /** What the pages were told, such as {@code pupil 1} and {@code room 1}. */
    protected final List<String> notices = new CopyOnWriteArrayList<>();

    protected static final GameWords ROOT = new GameWords(GameWording.NONE, Language.ROOT);

    protected TestHost host = hostOn(Database.inMemory());

    @AfterEach
    void closeHost() {
        host.close();
    }

    protected final TestHost hostOn(Database database) {
        TestHost made = new TestHost(
                database,
                binder -> binder.bind(Notifier.class).toInstance(new Notifier() {
                    @Override
                    public void pupilChanged(long pupil) {
                        notices.add("pupil " + pupil);
                    }

                    @Override
                    public void roomChanged(long room) {
                        notices.add("room " + room);
                    }

                    @Override
                    public void place(long pupil, long match, int place, boolean last) {
                        notices.add("pupil " + pupil + " is " + (last ? "last" : place));
                    }
                }));
        made.games.install("sums", InMemory::sums);
        return made;
    }

    /** Asks 1 + 1 and 2 + 2, each within ten seconds, and then gives the answers away. */
    protected static void sums(Match match) {
        Player player = match.player();
        for (int n = 1; n <= 2; n++) {
            Reply reply = player.ask(
                    Prompt.number(n + " + " + n + " = ").until(match.time().plusSeconds(10)));
            boolean right = reply.isNumber(2L * n);
            player.record(Attempt.of(right));
            player.say(right ? Tone.RIGHT : Tone.WRONG, right ? "Yes" : "No");
        }
        player.say("The answers were 2 and 4.");
        player.finish(Outcome.outOf(player.score(), 2));
    }

    protected final PreparedMode prepare(String game, Map<String, OptionValue> options) {
        GameCatalog games = host.get(GameCatalog.class);
        return games.prepare(games.game(game), "main", options);
    }

    protected final Plan plan(String game) {
        return Plan.fresh(prepare(game, Map.of()), ScoringChoice.OWN);
    }

    protected final MatchDriver start(String game, String... players) {
        return host.get(Matches.class)
                .start(plan(game), Stream.of(players).map(this::player).toList());
    }

    /** Returns the player in no class who has a name, and adds them if they are new. */
    protected final Pupil player(String name) {
        return host.get(PlayerStore.class).enrol(Pupil.NO_CLASS, name);
    }

    /** Gives the first seat's replies, going on from any miss before each, and returns its view after them. */
    protected static SeatView play(MatchDriver driver, String... replies) {
        for (String reply : replies) {
            driver.goOn(0);
            driver.reply(0, asked(driver.view(0)).question().number(), reply);
        }
        return driver.view(0);
    }

    protected static Turn.Asked asked(SeatView view) {
        assertThat(view.turn()).isInstanceOf(Turn.Asked.class);
        return (Turn.Asked) view.turn();
    }

    protected static Ending ending(SeatView view) {
        return view.ending().orElseThrow();
    }

    protected static List<String> texts(List<Line> lines) {
        return Line.shown(lines, ROOT).stream().map(line -> line.text().key()).toList();
    }
}
