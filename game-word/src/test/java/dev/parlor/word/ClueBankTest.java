package dev.parlor.word;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Question;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClueBankTest {
    private final List<Question> questions = new ClueBank().questions();

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 6, 7, 8, 9, 10})
    void eachLengthHasAHundredCluesOfEveryLevel(int length) {
        assertThat(questions.stream()
                        .filter(question -> question.answer().length() == length)
                        .toList())
                .hasSizeGreaterThanOrEqualTo(100)
                .flatMap(Question::tags)
                .hasSameElementsAs(ClueBank.LEVELS);
    }

    @Test
    void aSecondAnswerThatFitsIsRightToo() {
        assertThat(questions)
                .map(Question::answers)
                .contains(List.of("aquarium", "fishbowl", "fish tank", "fish bowl"));
    }

    @Test
    void noAnswerStandsTwiceOrInItsOwnClue() {
        assertThat(questions)
                .map(Question::answer)
                .doesNotHaveDuplicates()
                .allMatch(answer -> answer.matches("[a-z]{4,10}"));
        assertThat(questions).allSatisfy(question -> {
            String stem = question.answer().replaceFirst("(?<=.{4})(ing|ers?|ed|es|s|e|y)$", "");
            assertThat(question.text()).doesNotContainIgnoringCase(stem);
        });
    }
}
