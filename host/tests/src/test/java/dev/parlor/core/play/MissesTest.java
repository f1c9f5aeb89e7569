package dev.parlor.core.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Answer;
import dev.parlor.api.Attempt;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Reply;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.core.InMemory;
import dev.parlor.core.view.Scene;
import dev.parlor.core.view.SeatView;
import dev.parlor.core.view.Task;
import dev.parlor.core.view.Turn;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.text.PlainScreen;
import dev.parlor.wording.Language;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MissesTest extends InMemory {
    @Test
    void aMissHoldsItsQuestionUntilThePlayerGoesOn() {
        host.games.install("capitals", match -> {
            Player player = match.player();
            for (String country : List.of("France", "Peru")) {
                player.progress(country.equals("France") ? 1 : 2, 2);
                player.ask(Question.of(country + "?", Answer.words("Paris")));
            }
        });
        try (MatchDriver driver = start("capitals", "Ana")) {
            play(driver, "Lyon");
            host.clock.passSeconds(600);
            SeatView miss = driver.view(0);
            assertThat(miss.turn()).isEqualTo(new Turn.Missed(Optional.empty()));
            assertThat(miss.scene().task().question()).contains(Text.literal("France?"));
            assertThat(miss.scene().lines()).isEmpty();
            assertThat(miss.scene().task().number()).isEqualTo(1);
            assertThat(miss.scene().task().last()).map(Task.Given::expected).contains("Paris");

            assertThat(play(driver, "Cusco").turn()).isEqualTo(new Turn.Missed(Optional.empty()));
            driver.goOn(0);
            assertThat(driver.view(0).ending()).isPresent();
        }
    }

    @Test
    void underAClockAMissIsBriefAndCostsNoTime() {
        try (MatchDriver driver = start("sums", "Ana")) {
            assertThat(play(driver, "3").turn()).isEqualTo(new Turn.Missed(Optional.of(Duration.ofSeconds(2))));
            host.clock.passSeconds(2);
            assertThat(asked(driver.view(0)).timeLeft()).contains(Duration.ofSeconds(10));
        }
    }

    @Test
    void aRightAnswersVerdictStaysWithItsOwnQuestion() {
        host.games.install(
                "doubles",
                match -> List.of(1, 2)
                        .forEach(n -> match.player().ask(Question.of("Double " + n + "?", Answer.number(2L * n)))));
        for (String game : List.of("doubles", "sums")) {
            try (MatchDriver driver = start(game, "Ana")) {
                Scene scene = play(driver, "2").scene();
                assertThat(scene.verdict()).isEqualTo(Tone.PLAIN);
                assertThat(scene.response()).isEmpty();
                Task.Previous previous = scene.task().previous().orElseThrow();
                assertThat(previous.question().toString()).isEqualTo(game.equals("sums") ? "1 + 1 = " : "Double 1?");
                assertThat(previous.reply().words()).isEqualTo("2");
                assertThat(previous.verdict()).isEqualTo(Tone.RIGHT);
            }
        }
    }

    @Test
    void aVerdictThatWasReadBeforeTheLeaderWentOnIsGoneAlsoAfterARestart() {
        host.games.install("live", mode -> mode.withSeats(2), match -> {
            for (String word : List.of("one", "two")) {
                match.askAll(player -> Prompt.question(Question.of(word + "?", Answer.words(word))));
                match.stage().ask(Prompt.next("Next"));
            }
        });
        try (MatchDriver driver = start("live", "Ana", "Bo")) {
            driver.reply(0, 0, "one");
            driver.reply(1, 1, "ten");
            assertThat(driver.view(0).scene().verdict()).isEqualTo(Tone.RIGHT);
            assertThat(PlainScreen.lines(driver.view(Event.STAGE).scene().panel(), Language.ROOT))
                    .containsExactly("  one (right)");
            driver.reply(Event.STAGE, 2, "");
        }
        try (MatchDriver resumed = host.get(Matches.class).resume(1).orElseThrow()) {
            for (int seat = 0; seat < 2; seat++) {
                SeatView view = resumed.view(seat);
                assertThat(view.turn()).isInstanceOf(Turn.Asked.class);
                assertThat(view.scene().task().question()).contains(Text.literal("two?"));
                assertThat(view.scene().task().previous()).isEmpty();
                assertThat(view.scene().response()).isEmpty();
            }
        }
    }

    @Test
    void aWrongWordOnABoardHoldsNothing() {
        host.games.install("board", match -> {
            while (!match.player().ask(Prompt.tiles("Word: ")).text().equals("end")) {
                match.player().record(Attempt.of(false));
                match.player().say(Tone.WRONG, "No");
            }
        });
        try (MatchDriver driver = start("board", "Ana")) {
            int task = driver.view(0).scene().task().id();
            SeatView view = play(driver, "xyz");
            assertThat(view.turn()).isInstanceOf(Turn.Asked.class);
            assertThat(view.scene().task().id()).isEqualTo(task);
        }
    }

    @ParameterizedTest
    @CsvSource({"5999, 56, 56", "6000, 56, 56", "7999, 56, 56", "8000, 56, late", "6500, 5x, late", "6500, '', late"})
    void aDraftCountsIfItArrivesSoonAfterTheDeadline(long millis, String typed, String heard) {
        host.games.install("draft", match -> {
            Reply reply = match.player()
                    .ask(Prompt.number("7 * 8 = ").until(Duration.ofSeconds(6)).takingDraft());
            match.say(reply.timedOut() ? "late" : reply.text());
        });
        try (MatchDriver driver = start("draft", "Ana")) {
            driver.view(0);
            host.clock.pass(Duration.ofMillis(millis));
            driver.reply(0, 0, typed);
            assertThat(texts(driver.view(0).scene().lines())).containsExactly(heard);
        }
    }

    @Test
    void noClockRunsUntilThePlayerIsReady() {
        host.games.install("ready", match -> {
            match.say("Now the check.");
            match.player().awaitReady();
            sums(match);
        });
        try (MatchDriver driver = start("ready", "Ana")) {
            assertThat(driver.view(0).turn()).isEqualTo(new Turn.Ready());
            host.clock.passSeconds(60);
            assertThat(texts(driver.view(0).scene().lines())).containsExactly("Now the check.");
            driver.goOn(0);
            assertThat(driver.view(0).scene().lines()).isEmpty();
            assertThat(asked(driver.view(0)).timeLeft()).contains(Duration.ofSeconds(10));
        }
    }
}
