package dev.parlor.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Attempt;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.history.AttemptKind;
import dev.parlor.core.history.History;
import dev.parlor.core.history.SeatRecord;
import dev.parlor.core.play.LiveMatches;
import dev.parlor.core.play.Matches;
import dev.parlor.core.play.Plan;
import dev.parlor.core.play.Unfinished;
import dev.parlor.core.progress.ProgressStore;
import dev.parlor.engine.match.ScoringChoice;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnfinishedTest extends AtSchool {
    private Device ana;

    @BeforeEach
    void signAnaIn() {
        ana = signedIn(1);
    }

    @Test
    void playOffersToGoOnOrToStartAgainAndAMatchCanBeDiscarded() {
        String first = path(ana.post("/play/math/practice", "any-seed="));
        ana.post(first, "n=0&text=0");

        assertThat(Jsoup.parse(ana.post("/play/math/practice", "any-seed=").body())
                        .select("#go-on")
                        .attr("href"))
                .isEqualTo(first);
        String second = path(ana.post("/play/math/practice", "any-seed=&anew="));
        assertThat(ana.get("/").body()).containsOnlyOnce("href=\"/match/").contains(second);

        assertThat(signedIn(2).post(second + "/discard", "").statusCode()).isEqualTo(404);
        assertThat(ana.post(second + "/discard", "").body()).doesNotContain("href=\"/match/");
        assertThat(text(ana.post(second, "n=0&text=0")))
                .contains("The game was ended.")
                .doesNotContain("teacher has stopped");
        assertThat(host.get(History.class).marks(1)).hasSize(1);
        assertThat(host.get(History.class).marks(2)).isEmpty();
    }

    @Test
    void givingUpTheDailyWarnsThatOnlyTheFirstTryCounts() {
        ana.post(path(ana.post("/play/math/practice", "any-seed=")), "n=0&text=0");
        answer(ana, ana.post("/daily/math", ""), "0");

        assertThat(Jsoup.parse(ana.get("/").body()).select(".begun button").eachAttr("data-ask"))
                .hasSize(2)
                .filteredOn(question -> question.contains("Only your first try counts"))
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aReplyIsNeverJudgedAgainstAQuestionThatWasNotShown(int answered) {
        List<String> words = new ArrayList<>(List.of("one", "two", "three"));
        host.games.install("restless", match -> {
            Collections.rotate(words, -1);
            words.forEach(word -> match.player().ask(Prompt.question(Question.of("Type " + word, List.of(word)))));
        });
        List<String> shown = List.of("two", "three");
        HttpResponse<String> page = answer(
                ana,
                ana.post("/play/restless/main", ""),
                shown.subList(0, answered).toArray(String[]::new));
        assertThat(text(page)).contains("Type " + shown.get(answered));
        host.get(LiveMatches.class).putAway(1);

        assertThat(text(ana.post(path(page), "n=" + answered + "&text=" + shown.get(answered))))
                .contains("this match cannot go on");

        assertThat(host.get(History.class).seats(1).get(0).score()).isEqualTo(answered);
        assertThat(host.get(History.class).marks(1)).hasSize(answered);
        assertThat(host.get(Unfinished.class).of(stored(1))).isEmpty();
    }

    @Test
    void aMatchWhoseAnswerIsItsPlayersNameGoesOnAfterARenaming() {
        host.games.install(
                "name",
                match -> match.player()
                        .ask(Prompt.question(Question.of(
                                "Who are you?", List.of(match.player().name())))));
        Device cy = room(teacher, "name/main", "", "Cy").get(0);
        teacher.post("/teacher/pupils/4/change", "name=Cyrus");
        host.get(LiveMatches.class).putAway(1);

        cy.post("/match/1", "n=0&text=Cyrus");

        assertThat(host.get(History.class).seats(1).get(0).score()).isEqualTo(1);
    }

    @Test
    void aMatchRoundOneKeyboardIsNotOfferedInABrowser() {
        GameCatalog games = host.get(GameCatalog.class);
        Plan plan = Plan.fresh(games.prepareShared(games.game("math"), "race", Map.of()), ScoringChoice.OWN);
        host.get(Matches.class)
                .start(plan.withSeats(2), List.of(stored(1), stored(2)))
                .close();

        assertThat(ana.get("/").body()).contains("/play/math").doesNotContain("href=\"/match/");
    }

    @Test
    void startingAgainSparesAMatchThatIsAnotherPlayersToo() {
        GameCatalog games = host.get(GameCatalog.class);
        Plan plan = Plan.fresh(games.prepareShared(games.game("math"), "race", Map.of()), ScoringChoice.OWN);
        host.get(Matches.class)
                .start(plan.withSeats(2), List.of(stored(1), stored(2)))
                .close();
        host.get(Matches.class).start(plan.withSeats(2), List.of(stored(1))).close();

        assertThat(host.get(Unfinished.class).of(stored(1))).hasSize(2);
        assertThat(host.get(Unfinished.class).of(stored(1), "math", "race"))
                .extracting(SeatRecord::match)
                .containsExactly(2L);
    }

    @Test
    void anOlderMatchDoesNotMoveANewerBookmark() {
        host.games.install(
                "climb",
                match -> match.player()
                        .keepBookmark(match.player().ask(Prompt.text("Level: ")).text()));
        String old = path(ana.post("/play/climb/main", ""));
        List.of("2", "3").forEach(level -> ana.post(path(ana.post("/play/climb/main", "")), "n=0&text=" + level));

        ana.post(old, "n=0&text=1");

        assertThat(host.get(ProgressStore.class).bookmark(stored(1), "climb")).isEqualTo("3");
    }

    @Test
    void aDailyIsRankedAfterARestartAndTheDowntimeIsGivenBack() {
        installQuick();
        String match = path(ana.post("/daily/quick", ""));
        host.clock.passSeconds(10);

        restartAfter(Duration.ofMinutes(30));

        ana.post(match, "n=0&text=1");
        assertThat(host.get(History.class).marks(1)).containsExactly(AttemptKind.RIGHT);
        assertThat(ana.get("/scores").body()).contains("Test quick");
    }

    @Test
    void theClockRunsOnWhileAMatchIsPutAway() {
        installQuick();
        String match = path(ana.post("/play/quick/main", ""));
        host.clock.pass(Duration.ofMinutes(11));
        host.get(LiveMatches.class).tick(Runnable::run);
        assertThat(host.get(LiveMatches.class).count()).isZero();

        ana.post(match, "n=0&text=1");
        assertThat(host.get(History.class).marks(1)).containsExactly(AttemptKind.WRONG);
    }

    private void installQuick() {
        host.games.install(
                "quick",
                match -> match.player()
                        .record(Attempt.of(match.player()
                                .ask(Prompt.number("1 = ").until(match.time().plusSeconds(60)))
                                .isNumber(1))));
    }
}
