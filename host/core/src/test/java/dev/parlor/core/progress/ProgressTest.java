package dev.parlor.core.progress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.wording.Language;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgressTest {
    /** Answers from the oldest: a digit is a right one that took so many seconds, and x a wrong one that took 9. */
    @ParameterizedTest
    @CsvSource({
        "123, too early to say, 2",
        "xx33333333, improving, 3",
        "33333xx333, slipping, 3",
        "5555522222, faster, 2",
        "2222255555, slower, 5",
        "3333x3333x, steady, 3"
    })
    void theTrendComparesTheLatestHalfWithTheOneBefore(String answers, String trend, double seconds) {
        List<ProgressStore.Answer> newestFirst = new StringBuilder(answers)
                .reverse()
                .chars()
                .mapToObj(c -> new ProgressStore.Answer(c != 'x', c == 'x' ? 9000 : 1000L * (c - '0')))
                .toList();
        Progress progress = Progress.of(new ProgressStore.Totals("game", 1, 1), newestFirst, List.of());
        assertThat(Language.ROOT.words(progress.trend().inWords())).isEqualTo(trend);
        assertThat(progress.recent().seconds()).isEqualTo(seconds);
    }
}
