package dev.parlor.core.scores;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Attempt;
import dev.parlor.api.Option;
import dev.parlor.api.Prompt;
import dev.parlor.core.InMemory;
import dev.parlor.core.backup.Erasures;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.play.Matches;
import dev.parlor.core.play.Plan;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.school.classes.Classes;
import dev.parlor.web.view.CategoryDetail;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoresTest extends InMemory {
    private final Scores scores = host.get(Scores.class);

    @BeforeEach
    void install() {
        host.games.install(
                "set",
                mode -> mode.withOptions(
                        Option.text("encoding", "", Option.Input::text).optional(),
                        Option.number("seconds", "", 0, 600).withDefault("60"),
                        Option.choice("size", "", "small", "large").withDefault("small"),
                        Option.flag("hard", "")),
                InMemory::sums);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Mr Lee smells", "x --size smells", "x --seconds smells\n--hard smells"})
    void aPublicHeadingHoldsNoTextThatAPlayerTyped(String typed) {
        playWith(Map.of("encoding", OptionValue.text(typed)), "2", "4");

        assertThat(detail()).contains("Encoding (own choice)").doesNotContain("smells");
    }

    @Test
    void aPublicHeadingShowsTheValuesThatTheGameOffers() {
        playWith(Map.of("hard", OptionValue.text("true"), "seconds", OptionValue.text("90")), "2", "4");

        assertThat(detail()).isEqualTo("Seconds: 90 · Hard");
    }

    @Test
    void aMenusBestIsForTheDefaultOptions() {
        playWith(Map.of(), "2", "0");
        playWith(Map.of("seconds", OptionValue.text("90")), "2", "4");

        assertThat(scores.bests(player("Ana"), Language.ROOT)).isEqualTo(Map.of("set main", 1));
    }

    @Test
    void equalScoresShareAPlaceTheViewerAlwaysShowsAndNobodyElseSeesWhoIsLast() {
        ranked(9, 7, 7, 2);

        assertThat(shownTo("p0")).containsExactly("1 p0 9", "2 p1 7", "2 p2 7");
        assertThat(shownTo("p3")).containsExactly("1 p0 9", "2 p1 7", "2 p2 7", "4 p3 2");
    }

    @Test
    void onlyItsOwnerSeesAScoreBelowZero() {
        host.games.install(
                "typed",
                match -> match.player()
                        .award(
                                (int) match.player()
                                        .ask(Prompt.number("Points? "))
                                        .number(),
                                ""));
        play(start("typed", "p0"), "0");
        play(start("typed", "p1"), "-8200");
        assertThat(shownTo("p0")).containsExactly("1 p0 0");
        assertThat(shownTo("p1")).containsExactly("1 p0 0", "2 p1 -8200");
    }

    @Test
    void aTableShowsTenRowsAndTheViewersHoweverManyAreLevel() {
        ranked(9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 5, 4);

        assertThat(shownTo("nobody")).hasSize(10).endsWith("1 p9 9");
        assertThat(shownTo("p11")).hasSize(11).endsWith("1 p9 9", "1 p11 9");
        assertThat(shownTo("p13")).hasSize(11).endsWith("1 p9 9", "14 p13 4");
    }

    @Test
    void aBestFollowsItsPlayerThroughABetterScoreAMergeAMoveAndADeletion() {
        Players players = host.get(Players.class);
        ranked(3, 8, 5);
        ranked(4, 1);
        assertThat(shownTo("p0")).containsExactly("1 p1 8", "2 p2 5", "3 p0 4");

        players.merge(player("p1"), player("p0"), Map.of());
        assertThat(shownTo("p0")).containsExactly("1 p0 8", "2 p2 5");

        Pupil classmate =
                host.get(Classes.class).add("4B", List.of("Bo")).added().get(0);
        Pupil moved = players.change(player("p0"), "p0", classmate.schoolClass());
        assertThat(shownTo("p2")).containsExactly("1 p2 5");
        assertThat(scores.leaders(classmate, 0, 1).get(0).shown()).containsExactly(new Leaders.Row(1, moved, 8));

        host.get(Erasures.class).erase(List.of(moved));
        assertThat(scores.leaders(classmate, 0, 1)).isEmpty();
        assertThat(scores.tables().get(0).bests())
                .extracting(ScoreTable.Best::score)
                .containsExactly(5);
    }

    /** Has the players p0, p1 and so on each make one score. */
    private void ranked(int... points) {
        host.games.install("typed", match -> {
            for (long left = match.player().ask(Prompt.number("Points? ")).number(); left > 0; left--) {
                match.player().record(Attempt.of(true));
            }
        });
        for (int at = 0; at < points.length; at++) {
            play(start("typed", "p" + at), Integer.toString(points[at]));
        }
    }

    private List<String> shownTo(String viewer) {
        return scores.leaders(player(viewer), 0, 1).get(0).shown().stream()
                .map(row -> row.place() + " " + row.player().name() + " " + row.score())
                .toList();
    }

    private String detail() {
        return CategoryDetail.of(
                host.get(GameCatalog.class).game("set"),
                scores.tables().get(0).category(),
                scores.today(),
                Language.ROOT);
    }

    private void playWith(Map<String, OptionValue> options, String... replies) {
        play(
                host.get(Matches.class)
                        .start(Plan.fresh(prepare("set", options), ScoringChoice.OWN), List.of(player("Ana"))),
                replies);
    }
}
