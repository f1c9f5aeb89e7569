package dev.parlor.word;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Attempt;
import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassicQuizTest {
    private static final GameTester QUIZ = GameTester.of(new WordPlugin());
    private static final String CHOICE = "Enter the answer 1 or request a letter 2: ";

    /** A match at its second question, whose answer is "table". */
    private static TestMatch atTable() {
        return LongStream.range(0, 100)
                .mapToObj(seed -> QUIZ.seed(seed).start().type("1", "x"))
                .filter(match -> match.feedback().contains("furniture"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theDialogueIsAsTheRulesGiveIt() {
        assertThat(atTable().type("2", "2", "1", "table").transcript().replaceAll("(?m)^[table*]{5}$", "SLOTS"))
                .contains("""
                        Question 2 of 3 (5 letters)
                        A piece of furniture to sit around for eating or studying?
                        Enter the answer 1 or request a letter 2: 2
                        SLOTS
                        Enter the answer 1 or request a letter 2: 2
                        SLOTS
                        Enter the answer 1 or request a letter 2: 1
                        Your answer: table
                        Correct! You gained 300 points.
                        Question 3 of 3 (6 letters)
                        """);
    }

    @ParameterizedTest
    @CsvSource({
        "0, table, Correct! You gained 500 points., 500",
        "0, chair, Wrong! You lost 500 points., -500",
        "2, table, Correct! You gained 300 points., 300",
        "1, board, Wrong! You lost 400 points., -400",
        "0, '  TaBLE ', Correct! You gained 500 points., 500"
    })
    void anAnswerGainsOrLosesTheLettersStillHidden(int letters, String answer, String feedback, int points) {
        TestMatch match = atTable();
        int before = match.score();
        IntStream.range(0, letters).forEach(i -> match.type("2"));
        assertThat(match.type("1", answer).feedback())
                .startsWith(feedback + (points < 0 ? "\nThe answer was table.\n" : "\nQuestion 3"));
        assertThat(match.score() - before).isEqualTo(points);
    }

    @Test
    void eachRequestUncoversOneMoreLetterAndTheLastEndsTheQuestionForNothing() {
        TestMatch match = atTable();
        String shown = "*****";
        for (int hidden = 4; hidden > 0; hidden--) {
            String next = match.type("2").feedback().strip();
            assertThat(next).matches(shown.replace('*', '.'));
            assertThat("table").matches(next.replace('*', '.'));
            assertThat(next.replaceAll("[a-z]", "")).hasSize(hidden);
            shown = next;
        }
        assertThat(match.type("2").feedback()).startsWith("table\nThe answer was table.\nQuestion 3");
        assertThat(match.score()).isEqualTo(-400);
    }

    @Test
    void anotherChoiceOrAnEmptyAnswerIsAskedAgainAtNoCost() {
        TestMatch match = atTable().type("3", "", "table", "Answer");
        assertThat(match.feedback()).isEqualTo("Please type 1 or 2.\n");
        assertThat(match.prompt().text()).isEqualTo(CHOICE);
        assertThat(match.type("1", " ").prompt().text()).isEqualTo("Your answer: ");
        assertThat(match.type("table").feedback()).startsWith("Correct! You gained 500");
    }

    @Test
    void everyQuestionComesUpAndThreeRightAnswersScore1500() {
        Set<String> answers = new HashSet<>();
        for (int seed = 0; seed < 30; seed++) {
            TestMatch match = QUIZ.seed(seed).start();
            for (Attempt missed : QUIZ.seed(seed)
                    .start()
                    .type("2", "1", "x", "1", "x", "1", "x")
                    .attempts()) {
                answers.add(missed.expected());
                match.type("1", missed.expected());
            }
            assertThat(match.transcript()).endsWith("Total score: 1500\n");
            assertThat(match.outcome(0)).isEqualTo("3 out of 3");
            assertThat(match.attempts()).map(Attempt::size).containsExactly(4, 5, 6);
        }
        assertThat(answers).hasSize(9).contains("table", "chair", "flush");
    }
}
