package dev.parlor.core.view;

import dev.parlor.api.Tone;
import dev.parlor.api.data.Panel;
import java.util.List;

/**
 * What a game has shown one seat.
 *
 * @param earlier the latest of what was said about tasks that are done
 * @param standing what set the task in hand before the last reply, such as the question before a hint
 * @param response what was said about the last reply: its verdict, a reason or a hint
 * @param lines everything said after the response
 * @param verdict how the last reply to the task went, or plain if it was not judged or the player has gone on from it
 * @param withheld whether the game keeps its verdicts and the score back for now
 * @param step how many events of the seat's transcript have led to it
 */
public record Scene(
        List<Line> earlier,
        List<Line> standing,
        List<Line> response,
        List<Line> lines,
        Tone verdict,
        Panel panel,
        int score,
        boolean withheld,
        Task task,
        int step) {
    /** Returns the scene with nothing from after the last reply but its verdict. */
    public Scene withoutLastWords() {
        List<Line> verdicts =
                response.stream().filter(line -> line.tone() != Tone.PLAIN).toList();
        return new Scene(earlier, List.of(), verdicts, List.of(), verdict, Panel.EMPTY, score, withheld, task, step);
    }
}
