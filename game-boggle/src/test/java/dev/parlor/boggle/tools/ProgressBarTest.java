package dev.parlor.boggle.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.runtime.ToolRun;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    private final StringWriter screen = new StringWriter();

    private void printTwoScores(boolean terminal) {
        PrintWriter both = new PrintWriter(screen);
        try (ProgressBar progress = new ProgressBar(
                new ToolRun(List.of(), InputStream.nullInputStream(), both, both, stream -> terminal), 2048)) {
            progress.print("7\n", 1024);
            progress.print("11\n", 2048);
        }
    }

    @Test
    void theLineSaysHowFarItIsAndHowLongIsLeft() {
        Duration taken = Duration.ofSeconds(65);
        assertThat(ProgressBar.line(1024, 4096, taken))
                .isEqualTo("Scoring  25% [======                  ] 1 KB in 1:05, 3:15 left");
        assertThat(ProgressBar.line(8192, 4096, taken))
                .isEqualTo("Scoring 100% [========================] 8 KB in 1:05");
        assertThat(ProgressBar.line(1024, 0, taken)).isEqualTo("Scoring 1 KB in 1:05");
    }

    @Test
    void withoutATerminalThereAreOnlyResults() {
        printTwoScores(false);
        assertThat(screen.toString()).isEqualTo("7\n11\n");
    }

    @Test
    void onATerminalTheBarStaysBelowTheResults() {
        printTwoScores(true);
        List<String> rows = screen.toString().lines().toList();
        assertThat(rows).filteredOn(row -> row.matches("\\d+")).containsExactly("7", "11");
        assertThat(screen.toString()).containsPattern("Scoring  50% [^\r]+\r +\r11\n\rScoring 100% ");
    }
}
