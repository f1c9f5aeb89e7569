package dev.parlor.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.core.players.Pupil;
import dev.parlor.core.scores.Category;
import dev.parlor.core.scores.ScoreTable;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.terminal.report.ScoresText;
import dev.parlor.wording.Language;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScoresTextTest {
    @Test
    void equalScoresShareAPlace() {
        ScoreTable table = new ScoreTable(
                new Category("sums", 1, "main", ScoringChoice.OWN, "", "", ""),
                Stream.of(9, 7, 7, 2)
                        .map(score -> new ScoreTable.Best(Pupil.newcomer("Ana"), score, 1, LocalDate.EPOCH))
                        .toList());

        assertThat(ScoresText.lines(List.of(table), Map.of(), Language.ROOT).stream()
                        .skip(1))
                .map(line -> line.strip().charAt(0))
                .containsExactly('1', '2', '2', '4');
    }
}
