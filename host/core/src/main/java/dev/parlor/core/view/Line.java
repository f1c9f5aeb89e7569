package dev.parlor.core.view;

import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.GameWords;
import java.util.List;

/** Something that a game has said. */
public record Line(Tone tone, Text text) {
    /** Puts lines into the words of a screen, and drops those that it leaves out. */
    public static List<Line> shown(List<Line> lines, GameWords words) {
        return lines.stream()
                .map(line -> new Line(line.tone, Text.literal(SafeText.text(words.shown(line.text)))))
                .filter(line -> !line.text.key().isBlank())
                .toList();
    }
}
