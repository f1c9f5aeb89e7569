package dev.parlor.bulls;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DuelTest {
    private final GameTester bulls = GameTester.of(new BullsPlugin());

    @ParameterizedTest
    @CsvSource({"5678, 9999, won, lost", "9999, 1234, lost, won", "5678, 1234, drawn, drawn"})
    void bothPlayersFinishTheTurnInWhichASecretIsFound(String guess, String reply, String first, String second) {
        TestMatch match = bulls.start().type("1234", "5678", guess);
        assertThat(match.seat()).isEqualTo(1);
        assertThat(match.type(reply).isOver()).isTrue();
        assertThat(List.of(match.outcome(0), match.outcome(1))).containsExactly(first, second);
    }

    @Test
    void runningOutOfTurnsIsADrawThatShowsTheSecrets() {
        TestMatch match = bulls.option("turns", "1").start().type("1234", "5678", "1111", "2222");
        assertThat(List.of(match.outcome(0), match.outcome(1))).containsOnly("drawn");
        assertThat(match.transcript(0)).contains("Player 2's secret was 5678.");
        assertThat(match.transcript(1)).contains("Player 1's secret was 1234.");
    }

    @Test
    void aSeatSeesItsOwnGuessesAndNoSecret() {
        TestMatch match = bulls.start().type("1234", "5678", "8765", "4321");
        assertThat(match.transcript(0)).contains("8765").doesNotContain("1234", "5678", "4321");
        assertThat(match.transcript(1)).contains("4321").doesNotContain("1234", "5678", "8765");
    }

    @Test
    void aSecretOfTheWrongLengthIsAskedForAgainWithoutBeingShown() {
        TestMatch match = bulls.start().type("12345");
        assertThat(match.seat()).isZero();
        assertThat(match.prompt().isSecret()).isTrue();
        assertThat(match.transcript()).contains("too large").doesNotContain("12345");
    }

    @Test
    void aDuelReadsAsRecorded() {
        TestMatch match = bulls.start().type("1234", "5678", "5867", "1111", "5678", "1243");
        match.assertMatchesRecording(Path.of("src/test/resources/duel.txt"));
    }

    @Test
    void theGameKeepsTheContract() {
        bulls.assertContract();
    }
}
