package dev.parlor.engine.match;

import static dev.parlor.engine.match.Fixtures.MODE;
import static dev.parlor.engine.match.Fixtures.reply;
import static dev.parlor.engine.match.Fixtures.start;
import static dev.parlor.engine.match.Fixtures.text;
import static java.time.Duration.ZERO;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Attempt;
import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SessionTest {
    private static void threeRounds(Match match) {
        for (int round = 0; round < 3; round++) {
            int secret = match.random("numbers").nextInt(100);
            Reply reply = match.player()
                    .ask(Prompt.number("Guess: ").until(match.time().plusSeconds(5)));
            match.player().record(Attempt.of(!reply.timedOut()));
            match.say(secret + " at " + match.time());
            match.player().pause(ofSeconds(1));
        }
    }

    @Test
    void replayingAJournalGivesTheSameOutput() {
        Session session = start(SessionTest::threeRounds);
        String played = text(session.step())
                + text(session.make(reply("1", Duration.ofNanos(1_234_567_890))))
                + text(session.make(Move.timeOut(0)))
                + text(session.make(reply("3", ofSeconds(2))));

        List<Event> events = new ArrayList<>();
        Session replay = Session.replay(Fixtures.settings(SessionTest::threeRounds), session.journal(), events::add);

        assertThat(text(events)).isEqualTo(played).contains("at PT1.234S", "at PT7.234S", "at PT10.234S");
        assertThat(replay.step().finished()).isTrue();
        assertThat(replay.result()).isEqualTo(session.result());
        assertThat(replay.result().standings().get(0).score()).isEqualTo(2);
    }

    @Test
    void aReplyThatDoesNotFitCostsNothing() {
        Session session = start(SessionTest::threeRounds);
        assertThatThrownBy(() -> session.make(reply("five", ofSeconds(1)))).hasMessage("'five' is not a whole number.");
        assertThatThrownBy(() -> session.make(reply("1".repeat(1001), ZERO))).hasMessageContaining("too long");
        assertThat(session.moves()).isEmpty();
        assertThat(session.step().question().number()).isZero();
    }

    @Test
    void aLateReplyIsATimeOutAtTheDeadline() {
        Session session = start(SessionTest::threeRounds);
        assertThat(text(session.make(reply("1", ofSeconds(60))))).contains("at PT5S");
        assertThat(session.moves().get(0).typed()).isNull();
    }

    @Test
    void aDeadlineThatHasPassedTimesOutUnasked() {
        Session session = start(match ->
                match.say("" + match.player().ask(Prompt.text("?").until(ZERO)).timedOut()));
        assertThat(text(session.step())).isEqualTo("true\n");
    }

    @Test
    void drawingFromOneStreamLeavesTheOthersAlone() {
        Game plain = match -> match.say("" + match.random("questions").nextLong());
        Game hinted = match -> {
            match.random("hints").nextLong();
            plain.play(match);
        };
        assertThat(text(start(hinted).step())).isEqualTo(text(start(plain).step()));
    }

    @Test
    void neighbouringSeedsStartDifferently() {
        assertThat(LongStream.range(0, 50)
                        .map(seed -> new Random(Seeds.derive(seed, "q")).nextInt(4))
                        .distinct())
                .hasSize(4);
    }

    @Test
    void leavingEndsAGameThatCatchesEveryException() throws InterruptedException {
        CountDownLatch left = new CountDownLatch(1);
        Session session = start(match -> {
            try {
                while (true) {
                    try {
                        match.player().ask(Prompt.text("? "));
                    } catch (Exception e) {
                        match.say("again");
                    }
                }
            } finally {
                left.countDown();
            }
        });
        session.close();
        assertThat(left.await(10, TimeUnit.SECONDS)).isTrue();
    }

    @Test
    void aGameThatThrowsKeepsWhatItSaidAndGivesOneLine() {
        Step step = start(match -> {
                    match.say("Hello");
                    throw new IllegalStateException("first\nsecond");
                })
                .step();
        assertThat(text(step)).isEqualTo("Hello\n");
        assertThat(step.failure()).hasMessage("Test stopped: it threw IllegalStateException (first)");
    }

    @Test
    void aGameThatNeverStopsTalkingIsStopped() {
        Step step = start(match -> {
                    while (true) {
                        match.say("and so on");
                    }
                })
                .step();
        assertThat(step.failure()).hasMessageContaining("far more text");
    }

    @Test
    void aGameCannotFillTheStoreALittleAtATime() {
        assertThat(repliesTaken(player -> player.say("x".repeat(90_000)))).isEqualTo(100);
        assertThat(repliesTaken(player -> player.say("x".repeat(2_000_000)))).isEqualTo(2);
        assertThat(repliesTaken(player -> player.record(Attempt.of(true).withExpected("x".repeat(2_000_000)))))
                .isEqualTo(2);
    }

    private static int repliesTaken(Consumer<Player> output) {
        try (Session session = start(match -> {
            while (true) {
                output.accept(match.player());
                match.player().ask(Prompt.text("More? "));
            }
        })) {
            while (session.step().failure() == null && session.moves().size() < 100) {
                session.make(reply("yes", ofSeconds(1)));
            }
            return session.moves().size();
        }
    }

    @Test
    void anAttemptTakesWhatItLeavesOutFromTheLatestReply() {
        Step step = start(SessionTest::threeRounds).make(reply(" 1,000 ", ofSeconds(2)));
        Attempt attempt = ((Event.Scored) step.events().get(1)).attempt();
        assertThat(attempt.question()).isEqualTo("Guess:");
        assertThat(attempt.reply()).isEqualTo("1000");
        assertThat(attempt.time()).isEqualTo(ofSeconds(2));
    }

    @Test
    void choicesThatAreNumbersAreListedUnderLetters() {
        Game rules = match -> match.say(""
                + match.player()
                        .ask(Prompt.choice("Which? ", List.of("2", "1")))
                        .choice());
        assertThat(text(start(rules).make(reply("1", ZERO)))).isEqualTo("  a) 2\n  b) 1\nWhich? 1\n1\n");
        assertThat(text(start(rules).make(reply("A", ZERO)))).endsWith("A\n0\n");
        assertThatThrownBy(() -> start(rules).make(reply("3", ZERO))).hasMessage("Please type a or b.");
    }

    @Test
    void aSecretReplyIsNeverShown() {
        Session session = start(match -> match.player()
                .record(Attempt.of(match.player()
                        .ask(Prompt.number("Code: ", 0, 99).secretly())
                        .isNumber(12))));
        assertThatThrownBy(() -> session.make(reply("123", ZERO))).hasMessage("That is too large; the most is 99.");
        assertThat(text(session.make(reply("12", ZERO)))).isEqualTo("Code: (hidden)\n");
        assertThat(((Event.Scored) session.step().events().get(1)).attempt().reply())
                .isEmpty();
    }

    @Test
    void anOptionIsAskedForOnceAndTheClockWaits() {
        Option<Integer> limit = Option.number("limit", "", 1, 9).askedAs("Limit: ");
        Session session = start(
                MODE.withOptions(limit),
                match -> match.say(match.option(limit) + " " + match.option(limit) + " " + match.time()));
        assertThat(text(session.make(reply("4", ofSeconds(30))))).isEqualTo("Limit: 4\n4 4 PT0S\n");
        assertThat(session.result().answers()).isEqualTo(Map.of("limit", "4"));
    }
}
