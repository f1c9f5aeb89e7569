package dev.parlor.core.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Attempt;
import dev.parlor.api.InputException;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Screen;
import dev.parlor.api.Tone;
import dev.parlor.core.InMemory;
import dev.parlor.core.history.AttemptKind;
import dev.parlor.core.history.AttemptRecord;
import dev.parlor.core.history.History;
import dev.parlor.core.rules.Ranking;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.core.view.Scene;
import dev.parlor.core.view.SeatView;
import dev.parlor.core.view.Turn;
import dev.parlor.engine.match.Event;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MatchDriverTest extends InMemory {
    @Test
    void everythingSaidSinceTheLastReplyIsInTheView() {
        host.games.install("signs", match -> {
            Player player = match.player();
            player.say("🐶");
            player.ask(Prompt.text("? "));
            player.say(Tone.WRONG, "Not quite");
            player.record(Attempt.of(false));
            List.of("🟩🟨⬛", "_ _ _", "€").forEach(player::say);
            player.ask(Prompt.text("? "));
        });
        try (MatchDriver driver = start("signs", "Ana")) {
            assertThat(texts(driver.view(0).scene().lines())).containsExactly("🐶");

            Scene miss = play(driver, "cat").scene();
            assertThat(texts(miss.standing())).containsExactly("🐶");
            assertThat(texts(miss.response())).containsExactly("Not quite");
            assertThat(miss.verdict()).isEqualTo(Tone.WRONG);

            driver.goOn(0);
            Scene scene = driver.view(0).scene();
            assertThat(texts(scene.lines())).containsExactly("🟩🟨⬛", "_ _ _", "€");
            assertThat(scene.response()).isEmpty();
            assertThat(scene.standing()).isEmpty();
            assertThat(texts(scene.earlier())).containsExactly("🐶", "Not quite");
        }
    }

    @Test
    void aQuestionStandsThroughAHintButTheVerdictBeforeItDoesNot() {
        host.games.install("hints", match -> {
            Player player = match.player();
            player.ask(Prompt.choice("Which? ", List.of("tea", "milk")));
            player.record(Attempt.of(true));
            player.say(Tone.RIGHT, "Yes");
            player.say("A pet that barks?");
            player.ask(Prompt.text("? "));
            player.draw(Screen.empty().withSlots(List.of("d", "", "")));
            player.ask(Prompt.text("? "));
        });
        try (MatchDriver driver = start("hints", "Ana")) {
            Scene scene = play(driver, "2", "hint").scene();

            assertThat(texts(scene.standing())).containsExactly("A pet that barks?");
            assertThat(scene.verdict()).isEqualTo(Tone.PLAIN);
            assertThat(Event.transcript(driver.transcript(0), ROOT))
                    .isEqualTo("  1) tea\n  2) milk\nWhich? 2\nYes\nA pet that barks?\n? hint\nd**\n");
        }
    }

    @Test
    void aClockStartsWhenItsPromptIsFirstSeenAndARefusedReplyDoesNotRestartIt() {
        try (MatchDriver driver = start("sums", "Ana")) {
            host.clock.passSeconds(60);
            assertThat(asked(driver.view(0)).timeLeft()).contains(Duration.ofSeconds(10));

            host.clock.passSeconds(4);
            assertThatThrownBy(() -> driver.reply(0, 0, "two")).isInstanceOf(InputException.class);
            assertThat(asked(driver.view(0)).timeLeft()).contains(Duration.ofSeconds(6));

            play(driver, "2");
            List<AttemptRecord> stored = new ArrayList<>();
            host.get(History.class).attempts(Optional.empty(), Map.of(), stored::add);
            assertThat(stored)
                    .singleElement()
                    .extracting(AttemptRecord::seconds)
                    .hasToString("4.000");
        }
    }

    @Test
    void aTabletThatSleepsLosesOneQuestionAndItsLateReplyAnswersNoOther() {
        try (MatchDriver driver = start("sums", "Ana")) {
            driver.view(0);
            host.clock.passSeconds(3600);
            driver.reply(0, 0, "4");

            assertThat(texts(driver.view(0).scene().response())).containsExactly("No");
            host.clock.passSeconds(2);
            SeatView view = driver.view(0);
            assertThat(asked(view).question().number()).isEqualTo(1);
            assertThat(asked(view).timeLeft()).contains(Duration.ofSeconds(10));
        }
    }

    @Test
    void aPauseHoldsBackWhatFollowsTakesNoReplyAndIsNotRepeatedOnResuming() {
        host.games.install("slow", match -> {
            Player player = match.player();
            player.ask(Prompt.text("Ready? "));
            player.say("Look");
            player.pause(Duration.ofSeconds(3));
            player.say("Cover");
            player.ask(Prompt.text("Write: ").until(match.time().plusSeconds(5)));
            player.pause(Duration.ofSeconds(1));
        });
        try (MatchDriver driver = start("slow", "Ana")) {
            SeatView view = play(driver, "yes");
            assertThat(view.turn()).isEqualTo(new Turn.Paused(Duration.ofSeconds(3)));
            assertThat(texts(view.scene().lines())).containsExactly("Look");

            driver.reply(0, 1, "too early");
            host.clock.passSeconds(4);
            assertThat(asked(driver.view(0)).timeLeft()).contains(Duration.ofSeconds(5));
            assertThat(texts(driver.view(0).scene().lines())).containsExactly("Look", "Cover");
        }
        try (MatchDriver resumed = host.get(Matches.class).resume(1).orElseThrow()) {
            assertThat(resumed.view(0).turn()).isEqualTo(new Turn.Ready());
            assertThat(resumed.view(0).ranking()).isEqualTo(Ranking.Kind.RESUMED);
            assertThat(play(resumed, "word").turn()).isEqualTo(new Turn.Paused(Duration.ofSeconds(1)));
            host.clock.passSeconds(1);
            assertThat(ending(resumed.view(0)).ranking().kind()).isEqualTo(Ranking.Kind.RESUMED);
        }
    }

    @Test
    void aSeatSeesOnlyItsOwnOutputAndCannotAnswerForAnother() {
        host.games.install("duel", mode -> mode.withSeats(2), match -> {
            for (Player player : match.players()) {
                player.say("for " + player.name());
                player.ask(Prompt.text("Secret: ").secretly());
            }
        });
        try (MatchDriver driver = start("duel", "Ana", "Bo")) {
            driver.reply(1, 0, "not mine");
            assertThat(driver.view(1).turn()).isEqualTo(new Turn.Waiting(0, "Ana"));

            play(driver, "apple");
            assertThat(Event.transcript(driver.transcript(0), ROOT)).isEqualTo("for Ana\nSecret: (hidden)\n");
            assertThat(Event.transcript(driver.transcript(1), ROOT)).isEqualTo("for Bo\n");
        }
    }

    @Test
    void aMatchThatWasPlayedOnElsewhereGoesOnUnsavedAndSaysWhy() {
        try (MatchDriver here = start("sums", "Ana");
                MatchDriver there = host.get(Matches.class).resume(1).orElseThrow()) {
            play(there, "2");

            assertThat(ending(play(here, "0", "0")).ranking()).isEqualTo(Ranking.NONE);
            assertThat(here.unsaved().orElseThrow().kind()).isEqualTo(StoreFailure.Kind.CHANGED_ELSEWHERE);
            assertThat(host.get(History.class).marks(1)).containsExactly(AttemptKind.RIGHT);
        }
    }

    @Test
    void aSaveWaitsWhileItsGameIsGone() {
        try (MatchDriver driver = start("sums", "Ana")) {
            play(driver, "2");
        }
        Matches matches = host.get(Matches.class);

        host.games.uninstall("sums");
        host.get(Editions.class).tidy();
        assertThatThrownBy(() -> matches.resume(1)).hasMessageContaining("install sums again");

        host.games.install("sums", InMemory::sums);
        assertThat(play(matches.resume(1).orElseThrow(), "4").scene().score()).isEqualTo(2);
    }

    @Test
    void aMatchThatNoJarCanPlayOnIsClosedWithItsAnswersAndPoints() {
        for (int i = 0; i < 3; i++) {
            try (MatchDriver driver = start("sums", "Ana")) {
                play(driver, "2");
            }
        }
        Matches matches = host.get(Matches.class);
        History history = host.get(History.class);
        long ana = history.seats(1).get(0).playerId();

        host.games.install("sums", match -> match.player().ask(Prompt.text("Other: ")));
        assertThatThrownBy(() -> matches.resume(1)).hasMessageContainingAll("is closed", "other points");
        host.games.install("sums", mode -> mode.withSeats(2), InMemory::sums);
        assertThatThrownBy(() -> matches.resume(2)).hasMessageContaining("it now seats 2");
        assertThat(history.unfinished(ana, 9)).hasSize(1);
        host.games.install("sums", mode -> mode.withRevision(2), InMemory::sums);
        host.get(Editions.class).tidy();

        assertThat(history.unfinished(ana, 9)).isEmpty();
        assertThat(List.of(1, 2, 3)).allSatisfy(id -> {
            assertThat(history.marks(id)).containsExactly(AttemptKind.RIGHT);
            assertThat(history.seats(id).get(0).score()).isEqualTo(1);
        });
    }
}
