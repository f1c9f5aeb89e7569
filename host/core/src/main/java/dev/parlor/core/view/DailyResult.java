package dev.parlor.core.view;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Text;
import dev.parlor.core.history.AttemptKind;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.Wording;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/**
 * A player's first try at a daily. It shows no question and no answer.
 *
 * @param share the game's own lines, which take the place of the marks unless there are none
 * @param streak the days in a row with a finished daily of this game
 */
public record DailyResult(
        LocalDate date,
        String title,
        List<AttemptKind> marks,
        List<String> share,
        int score,
        String outcome,
        int streak) {
    private static final int MOST_MARKS = 30;

    /** Returns the lines to paste to a friend. */
    public List<Text> lines() {
        String signs = marks.stream()
                .limit(MOST_MARKS)
                .map(mark -> switch (mark) {
                    case RIGHT -> "✅";
                    case WRONG -> "❌";
                    case HINT -> "💡";
                })
                .collect(joining("", "", marks.size() > MOST_MARKS ? "..." : ""));
        Text result = outcome.isEmpty()
                ? Wording.text("daily.score", score)
                : Wording.text("daily.outcome", score, Outcomes.inWords(outcome));
        List<Text> lines = new ArrayList<>(List.of(Wording.text("daily.heading", date, SafeText.line(title))));
        share.forEach(line -> lines.add(Text.literal(line)));
        lines.add(share.isEmpty() ? Wording.joined(" ", signs, result) : result);
        lines.add(Wording.text("daily.streak", streak));
        return lines;
    }
}
