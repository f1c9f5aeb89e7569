package dev.parlor.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTesterTest {
    private static final GameTester FAULTY = GameTester.of(new FaultyPlugin());

    @Test
    void aSoundModeKeepsTheContract() {
        assertThatCode(FAULTY.mode("sound")::assertContract).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource({
        "crash, it threw ArithmeticException",
        "winner, it threw UnsupportedOperationException",
        "dice, when it is replayed",
        "locale, in another JVM and locale",
        "console, It uses System.out",
        "leak, What seat 1 types secretly",
        "lonely, Nothing is ever said or drawn to seat 2",
        "blank, Given a list of words without questions",
        "blank, Given questions that are only a picture",
        "wide, TROMBONE' does not fit its tile",
        "wide, A board of 2 by 20 does not fit",
        "reserved, --seed is a flag of the host"
    })
    void theContractNamesEachFault(String mode, String fault) {
        assertThatThrownBy(FAULTY.mode(mode)::assertContract).hasMessageContaining(fault);
    }

    @Test
    void theClockMovesOnlyByHand() {
        TestMatch match = FAULTY.start().elapse(Duration.ofSeconds(4)).type("a").elapse(Duration.ofMillis(5999));
        assertThat(match.seat()).isEqualTo(1);
        assertThat(match.elapse(Duration.ofMillis(1)).transcript(1)).isEqualTo("Secret: \nSecrets [a, ]\n");
    }

    @Test
    void aGameThatThrowsFailsTheTest() {
        assertThatThrownBy(() -> FAULTY.mode("crash").start().type("0"))
                .hasRootCauseInstanceOf(ArithmeticException.class);
    }

    @Test
    void aRecordingIsWrittenOnceAndComparedFromThenOn(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("new/match.txt");
        TestMatch match = FAULTY.mode("crash").start().type("2");
        assertThatThrownBy(() -> match.assertMatchesRecording(file)).hasMessageContaining("Recorded");
        Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
        match.assertMatchesRecording(file);
        assertThatThrownBy(() -> FAULTY.mode("crash").start().type("3").assertMatchesRecording(file))
                .hasMessageContaining("differs");
    }
}
