package dev.parlor.core.view;

import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Panel;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Wording;
import java.util.List;
import java.util.Optional;

/** What a seat was shown last, in its player's language. The store keeps it under these names, and those of what it holds. */
public record LastView(
        List<Line> earlier,
        List<Line> response,
        List<Line> lines,
        Tone verdict,
        List<Block> panel,
        int score,
        List<String> found,
        Ending ending) {
    public static LastView of(Scene scene, Ending ending, GameWords words) {
        return new LastView(
                Line.shown(scene.earlier(), words),
                Line.shown(scene.response(), words),
                Line.shown(scene.lines(), words),
                scene.verdict(),
                words.shown(scene.panel()).blocks(),
                scene.score(),
                scene.task().found(),
                ending.worded(words));
    }

    /** Returns it with a note in place of the game's last words, whose sums a correction has made wrong. */
    public LastView corrected(Optional<DailyResult> daily) {
        Text note = Wording.joined(
                " ",
                Wording.text("play.corrected"),
                ending.outcome().matches("\\d.*") ? Outcomes.inWords(ending.outcome()) : "");
        return new LastView(
                earlier,
                List.of(),
                List.of(new Line(Tone.NOTE, note)),
                Tone.PLAIN,
                List.of(),
                score,
                found,
                ending.withDaily(daily));
    }

    public Scene scene() {
        return new Scene(
                earlier,
                List.of(),
                response,
                lines,
                verdict,
                new Panel(panel, Optional.empty()),
                score,
                false,
                Task.over(found),
                0);
    }
}
