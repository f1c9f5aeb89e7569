package dev.parlor.terminal.screen;

import dev.parlor.api.Speech;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.api.data.Ask;
import dev.parlor.api.data.Control;
import dev.parlor.api.data.Panel;
import dev.parlor.core.view.Scene;
import dev.parlor.core.view.Task;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.OpenPrompt;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.GameWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** What one seat has on its screen: the panel, the transcript under it, and the score. */
final class SeatPane {
    private static final int FEWEST_TRANSCRIPT_ROWS = 4;

    private record Entry(String text, AttributedStyle style) {}

    final BoardPane boards;
    private final Theme theme;
    private final List<Entry> transcript = new ArrayList<>();
    private Panel panel = Panel.EMPTY;
    private int score;
    private String progress = "";
    private int sinceReply;
    private int scrolled;

    SeatPane(Theme theme) {
        this.theme = theme;
        this.boards = new BoardPane(theme);
    }

    void show(Scene scene, List<Event> fresh, GameWords words) {
        panel = words.shown(scene.panel());
        score = scene.score();
        Task task = scene.task();
        progress = task.total() == 0 ? "" : theme.reader().words("count.of", task.number(), task.total()) + "   ";
        for (Event event : fresh) {
            if (event instanceof Event.Said said) {
                say(said.tone(), said.text(), words);
            } else if (event instanceof Event.Posed posed
                    && !posed.inPrompt()
                    && !posed.text().key().isEmpty()) {
                say(Tone.PLAIN, posed.text(), words);
            } else if (event instanceof Event.Judged) {
                event.lines(words).forEach(slip -> add(slip, Theme.FAINT));
            } else if (event instanceof Event.Answered answered) {
                add(prompt(answered.prompt(), words) + Task.Given.of(answered).shown(words), Theme.FAINT);
                sinceReply = transcript.size();
            }
        }
    }

    /** Returns the words before the cursor. */
    String prompt(OpenPrompt open, GameWords words) {
        String shown = words.shown(open.source().words());
        return shown.isBlank()
                ? "> "
                : SafeText.text(theme.words(shown, open.prompt().words().toString()))
                        + (open.prompt().control() instanceof Control.Next ? " > " : "");
    }

    void add(String text, AttributedStyle style) {
        transcript.add(new Entry(SafeText.text(text), style));
        scrolled = 0;
    }

    /** Puts the cursor on the board if a prompt asks for a cell, and returns whether it does. */
    boolean pointAt(Ask prompt) {
        return panel.board()
                .filter(board -> boards.cursor.open(prompt.control(), board))
                .isPresent();
    }

    /** Returns whether a list on the panel names the action with this key. */
    boolean lists(String key) {
        return !key.isEmpty() && panel.entries().anyMatch(entry -> entry.key().equals(key));
    }

    Optional<Speech> speech() {
        return panel.speech();
    }

    int score() {
        return score;
    }

    String progress() {
        return progress;
    }

    void scroll(int rows) {
        scrolled = Math.max(0, scrolled + rows);
    }

    /** Returns what was said since the latest reply. */
    List<String> latest() {
        return transcript.subList(sinceReply, transcript.size()).stream()
                .map(Entry::text)
                .toList();
    }

    /** Lays the view out in at most so many rows. At the end of a match the panel shrinks or gives way to the result. */
    List<AttributedString> lines(int width, int height, boolean over) {
        int wanted = over ? wrapped(width, sinceReply, height).size() : FEWEST_TRANSCRIPT_ROWS;
        List<AttributedString> lines =
                new ArrayList<>(PanelPainter.lines(panel, theme, boards, width, height - FEWEST_TRANSCRIPT_ROWS / 2));
        if (lines.size() + wanted > height) {
            lines = new ArrayList<>(
                    over
                            ? PanelPainter.whole(panel, theme, boards, width, height - wanted)
                            : PanelPainter.lines(
                                    panel, theme, boards, width, Math.max(height - wanted, lines.size() - 1)));
        }
        if (lines.size() + wanted < height) {
            lines.add(AttributedString.EMPTY);
        }
        int rows = Math.max(0, height - lines.size());
        List<AttributedString> tail = wrapped(width, 0, rows + scrolled);
        scrolled = Math.max(0, Math.min(scrolled, tail.size() - rows));
        lines.addAll(tail.subList(Math.max(0, tail.size() - scrolled - rows), tail.size() - scrolled));
        return lines;
    }

    private void say(Tone tone, Text text, GameWords words) {
        String shown = words.shown(text);
        if (text.isLiteral() || !shown.isEmpty()) {
            add(theme.mark(tone) + theme.words(shown, words.printed(text)), theme.style(tone));
        }
    }

    /** Wraps lines from the last backwards, down to one of them or until there are enough rows. */
    private List<AttributedString> wrapped(int width, int first, int enough) {
        List<AttributedString> rows = new ArrayList<>();
        for (int i = transcript.size() - 1; i >= first && rows.size() < enough; i--) {
            Entry entry = transcript.get(i);
            rows.addAll(0, Cells.wrap(entry.text(), width, entry.style()));
        }
        return rows;
    }
}
