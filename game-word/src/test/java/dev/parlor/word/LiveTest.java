package dev.parlor.word;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Attempt;
import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class LiveTest {
    private static final String SET = """
            question,answer,wrong1,wrong2,explanation
            Capital of Peru?,Lima,Quito,Cusco,It lies on the coast.
            Gas that plants take in?,carbon dioxide,,,
            """;

    private final GameTester quiz = GameTester.of(new WordPlugin())
            .mode("live")
            .file("pack", "set.csv", SET.getBytes(UTF_8))
            .players("Ana", "Bo", "Cy");

    @Test
    void nobodyLearnsAnythingUntilTheLastHasAnswered() {
        TestMatch match = quiz.start().typeAt(0, "Lima").typeAt(2, "Quito");
        assertThat(match.score(0)).isZero();
        assertThat(match.transcript(0) + match.transcript(2) + match.transcript(TestMatch.STAGE))
                .doesNotContain("Correct", "Wrong", "(right)", "coast");

        match.elapse(Duration.ofSeconds(20));
        assertThat(match.transcript(TestMatch.STAGE))
                .contains("Lima: 1 (right)", "Quito: 1", "Cusco: 0", "It lies on the coast.");
        assertThat(match.transcript(1)).contains("No answer. The answer was Lima.");
        assertThat(match.prompts()).containsOnlyKeys(TestMatch.STAGE);
    }

    @Test
    void theLeaderAcceptsAnAnswerForAllWhoGaveItAndALoneOneIsShownOnlyOnRequest() {
        TestMatch match = quiz.start().moveOn().type("").type("CO2", "co2", "bottom");
        assertThat(match.transcript(TestMatch.STAGE))
                .contains("co2: 2", "Other answers: 1")
                .doesNotContain("bottom");
        match.type("1", "more");
        assertThat(match.transcript(0)).contains("Correct!").doesNotContain("It is written");
        assertThat(match.transcript(TestMatch.STAGE)).contains("carbon dioxide: 2 (right)", "bottom: 1");
        match.type("");
        assertThat(List.of(match.outcome(0), match.outcome(1), match.outcome(2)))
                .containsExactly("1 out of 2", "1 out of 2", "0 out of 2");
        assertThat(match.attempts()).extracting(Attempt::reply).containsExactly("", "", "", "CO2", "co2", "bottom");
    }

    @Test
    void aLatecomerDoesNotLowerTheirTeamsAverage() {
        TestMatch match = quiz.option("teams", "2").start().join("Di").type("Lima", "Lima", "Lima", "");

        match.type("carbon dioxide", "carbon dioxide", "carbon dioxide", "carbon dioxide", "");

        assertThat(List.of(match.outcome(0), match.outcome(1))).containsOnly("drawn");
    }

    @Test
    void aLatecomerFillsTheGapInATeamAndTheLastIsNotAmongTheTop() {
        TestMatch teams = quiz.option("teams", "2")
                .start()
                .join("Di")
                .resign(1)
                .join("Eli")
                .type("Lima", "Lima", "");
        assertThat(teams.transcript(4)).contains("Question 2 of 2\nBlue team");

        TestMatch alone = quiz.start().join("Di").type("Lima", "Lima", "Lima");
        assertThat(alone.transcript(TestMatch.STAGE)).contains("Top", "Ana").doesNotContain("Di ");
    }

    @Test
    void aTeamOfLatecomersHasOnlyThePointsThatItEarned() {
        TestMatch match = quiz.option("teams", "4").start().join("Di").type("Lima", "Lima", "Lima", "");

        match.type("carbon dioxide", "carbon dioxide", "carbon dioxide", "carbon dioxide", "");

        assertThat(match.outcome(3)).isEqualTo("lost");
    }

    @Test
    void theMissesOfOneWhoResignsStayInTheirTeamsScore() {
        TestMatch match = quiz.option("teams", "2").start().type("Lima", "Lima", "Quito", "");

        match.resign(2).type("carbon dioxide", "carbon dioxide", "");

        assertThat(match.transcript(TestMatch.STAGE)).contains("Blue team wins!");
    }

    @Test
    void aLatecomerJoinsAtTheNextQuestionAndOneWhoResignedIsNotWaitedFor() {
        TestMatch match = quiz.start().join("Di").resign(1);
        assertThat(match.prompts()).containsOnlyKeys(0, 2);
        match.type("Lima", "Lima", "");
        assertThat(match.prompts()).containsOnlyKeys(0, 2, 3);
        assertThat(match.typeAt(3, "carbon dioxide").moveOn().type("").outcome(3))
                .isEqualTo("1 out of 1");
    }

    @Test
    void speedAddsPointsAndASmallerTeamCanWin() {
        TestMatch match = quiz.option("speed", "true")
                .option("teams", "2")
                .option("questions", "1")
                .start();
        match.elapse(Duration.ofSeconds(5))
                .typeAt(0, "Lima")
                .elapse(Duration.ofSeconds(5))
                .type("Lima", "Cusco", "");
        assertThat(List.of(match.score(0), match.score(1), match.score(2))).containsExactly(175, 150, 0);
        assertThat(List.of(match.outcome(0), match.outcome(1))).containsExactly("lost", "won");
        assertThat(match.transcript(TestMatch.STAGE)).contains("Blue team wins!");
    }
}
