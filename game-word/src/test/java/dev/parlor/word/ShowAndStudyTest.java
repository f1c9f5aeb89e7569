package dev.parlor.word;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Attempt;
import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShowAndStudyTest {
    private static final GameTester SHOW = GameTester.of(new WordPlugin()).mode("show");
    private static final String WORDS = "question,answer,tags\ndog,chien,pets\ncat,chat,pets\ntea,thé,food\n";

    private static GameTester study(String pack) {
        return SHOW.mode("study").file("pack", "pack.txt", pack.getBytes(UTF_8));
    }

    private static TestMatch missAll(TestMatch match, String... replies) {
        while (!match.isOver()) {
            match.type(replies);
        }
        return match;
    }

    @Test
    void aShowHasTwoQuestionsOfEachLengthWhateverHintsAreTaken() {
        List<Attempt> missed = missAll(SHOW.seed(5).start(), "?", "x").attempts();
        assertThat(missed).map(Attempt::size).containsExactly(4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10);
        TestMatch match = SHOW.seed(5).start();
        missed.forEach(attempt -> match.type(attempt.expected()));
        assertThat(match.transcript()).endsWith("You got 14 of 14 right.\nTotal score: 9800\n");
    }

    @Test
    void inAShowThePlaceOfAQuestionDoesNotTellTrueFromFalse() {
        String pack = IntStream.range(0, 14)
                .mapToObj(n -> n + " is even. {" + (n % 2 == 0 ? "T" : "F") + "}\n\n")
                .collect(joining());
        GameTester show = SHOW.file("pack", "pack.gift", pack.getBytes(UTF_8));

        assertThat(IntStream.range(0, 20)
                        .mapToObj(seed -> show.seed(seed)
                                .start()
                                .type("True")
                                .attempts()
                                .get(0)
                                .isRight()))
                .contains(true, false);
    }

    @ParameterizedTest
    @CsvSource({
        "Above 50 degrees, 3",
        "Below the surface, 3",
        "18 and above, 3",
        "0 °C or below, 3",
        "One of these days, 3",
        "It is none of the above, 1",
        "None of the below apply, 1",
        "None of the above, 1",
        "All listed above., 1",
        "None of the colours listed above, 1",
        "All of above options, 1",
        "Todas las anteriores, 1"
    })
    void onlyAChoiceThatSpeaksOfTheOthersKeepsItsPlace(String last, int places) {
        GameTester study = study("Which? {=Mars ~Venus ~" + last + "}\n");
        List<List<String>> dealt = IntStream.range(0, 30)
                .mapToObj(seed -> study.seed(seed).start().prompt().choices())
                .toList();

        assertThat(dealt.stream().map(choices -> choices.indexOf(last)).distinct())
                .hasSize(places)
                .contains(2);
        assertThat(dealt).map(choices -> choices.indexOf("Mars")).contains(0, 1);
    }

    @ParameterizedTest
    @CsvSource({"Both 1 and 2 above", "(i) and (ii) above", "The first two of the above", "A and B"})
    void aChoiceThatPicksOutOthersKeepsThemAllInPlace(String last) {
        GameTester study = study("Which? {~Mars ~Venus ~Sun =" + last + "}\n");

        assertThat(IntStream.range(0, 10)
                        .mapToObj(seed -> study.seed(seed).start().prompt().choices()))
                .containsOnly(List.of("Mars", "Venus", "Sun", last));
    }

    @Test
    void theSeedOrdersTheQuestionsAndTheChoices() {
        GameTester planets = study("Which planet is red? {=Mars ~Venus ~Saturn}\n");
        assertThat(LongStream.range(0, 20)
                        .mapToObj(seed -> SHOW.seed(seed).start().feedback())
                        .distinct())
                .hasSizeGreaterThan(10);
        assertThat(LongStream.range(0, 20)
                        .mapToObj(seed ->
                                planets.seed(seed).start().prompt().choices().get(0))
                        .distinct())
                .hasSize(3);
    }

    @Test
    void aShowRunsOnOneClock() {
        assertThat(SHOW.option("seconds", "0").start().prompt().deadline()).isEmpty();
        TestMatch match = SHOW.start().elapse(Duration.ofSeconds(200)).type("?", "x");
        assertThat(match.feedback()).startsWith("Not quite. The answer was soap. That costs 300 points.");
        assertThat(match.elapse(Duration.ofSeconds(40)).feedback())
                .startsWith("Time is up!")
                .endsWith("Total score: -300\n");
    }

    @Test
    void aPassCostsNothingAndIsAMissThatTheEndingShows() {
        TestMatch match = study(WORDS).mode("show").start();
        assertThat(match.type(">").feedback()).contains("The answer was thé.");
        match.type("chat", "?", ">");
        assertThat(match.score()).isEqualTo(400);
        assertThat(match.feedback())
                .endsWith("Words to look at again:\n  thé\n  chien\nYou got 1 of 3 right.\nTotal score: 400\n");
        assertThat(study("Red? {=Mars ~Venus}\n").mode("show").start().type(">").score())
                .isZero();
    }

    @Test
    void theSignForAPassCanBeAnAnswerWhichTheActionsDoNotGiveAway() {
        assertThat(study("question,answer\n5 _ 3,>\n").start().prompt().actions())
                .isEqualTo(study("question,answer\n3 _ 5,<\n").start().prompt().actions());
        assertThat(study("question,answer\n5 _ 3,>\n").start().type(">").transcript())
                .contains("You got 1 of 1 right.");
    }

    @Test
    void aShowTakesWhatAPackHas() {
        assertThat(missAll(study(WORDS).mode("show").start(), "x").attempts())
                .map(Attempt::expected)
                .containsExactly("thé", "chat", "chien");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"it's a dog-sled!|**'* * ***-****!", "e\u0301𝒳👨‍👩‍👧|***", "น้ำแข็ง|****"})
    void aHiddenLetterIsWhatAReaderSeesAsOne(String answer, String slots) {
        assertThat(study("question\tanswer\nWhat?\t" + answer).start().feedback())
                .endsWith("\n" + slots + "\n");
    }

    @Test
    void theLastLetterEndsAQuestionForNothing() {
        TestMatch match = study(WORDS).option("tag", "FOOD").start().type("?", "?", "?");
        assertThat(match.feedback()).isEqualTo("""
                thé
                The answer was thé.
                Words to look at again:
                  thé
                You got 0 of 1 right.
                Total score: 0
                """);
    }

    @Test
    void anAccentCountsUnlessTheJudgeIsLenient() {
        GameTester tea = study(WORDS).option("tag", "food");
        assertThat(tea.start().type("the").feedback()).startsWith("Only an accent is off. The answer was thé.");
        assertThat(tea.option("lenient", "true").start().type("the").feedback())
                .startsWith("Correct! You gained 300 points. It is written thé.");
    }

    @Test
    void reversedSynonymsAreBothRight() {
        GameTester reversed =
                study("question,answer\nsofa,canapé\ncouch,canapé\n").option("reverse", "true");
        assertThat(reversed.start().type("couch").transcript()).contains("1 of 1", "canapé\n", "Correct!");
    }

    @Test
    void dueQuestionsComeFirstThenNewOnesThenKnownOnes() {
        TestMatch match = study(WORDS)
                .skills(List.of("elsewhere", "tea\nthé"), List.of("dog\nchien"))
                .start();
        assertThat(missAll(match, "x").attempts())
                .map(attempt -> attempt.skill().orElseThrow().label())
                .containsExactly("thé (tea)", "chat (cat)", "chien (dog)");
        assertThat(missAll(study(WORDS).option("questions", "2").start(), "x").attempts())
                .hasSize(2);
    }

    @Test
    void aChoiceIsAnsweredByItsWords() {
        GameTester planets = study("Which planet is red? {=Mars ~Venus ~Saturn}\n");
        assertThat(planets.start().prompt().choices()).containsExactlyInAnyOrder("Mars", "Venus", "Saturn");
        assertThat(planets.start().type("mars").feedback()).startsWith("Correct! You gained 100 points.");
        assertThat(planets.start().type("Venus").feedback()).startsWith("Not quite. The answer was Mars.");
    }

    @Test
    void anUnknownTagOrLanguageIsRefusedBeforeTheMatch() {
        assertThatThrownBy(() -> study(WORDS).option("tag", "cars").start())
                .hasMessageContaining("The tags include pets, food.");
        assertThatThrownBy(() -> SHOW.option("language", "Turkish").start())
                .hasMessageContaining("not a language code");
    }

    @Test
    void aMissShowsItsLetterAndItsExplanation() {
        assertThat(study("Question,Answer,Explanation\nNeeded,necessary,One collar")
                        .start()
                        .type("neccessary")
                        .feedback())
                .startsWith("You wrote nec[c]essary\nOne letter is off. The answer was necessary.\nOne collar\n");
    }

    @Test
    void aSpellingWordIsAskedByItsJumbledLetters() {
        TestMatch match = study("ox\nox\n").start();
        assertThat(match.feedback()).contains("Put the letters in order: x o");
        assertThat(match.type("ox").isOver()).isTrue();
    }
}
