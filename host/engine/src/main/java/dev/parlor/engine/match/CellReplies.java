package dev.parlor.engine.match;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Text;
import dev.parlor.api.data.Control;
import dev.parlor.api.data.Panel;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import java.text.Normalizer;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a cell is typed. Every display sends a pick in this form, so a journal holds only text. */
public final class CellReplies {
    private static final Pattern CELL = Pattern.compile("([a-z]) ?(\\d{1,3})|(\\d{1,3}) ?([a-z])");

    private CellReplies() {}

    /** Returns the allowed cell that a pick at some place on the board stands for. */
    public static Optional<Cell> target(Control.CellPick prompt, Cell place) {
        return prompt.allowed().stream()
                .filter(cell -> prompt.byColumn() ? cell.column() == place.column() : cell.equals(place))
                .findFirst();
    }

    /** Returns what is typed to pick a cell with an alternate, or with 0 for none. The prompt is in the root wording. */
    public static String typed(Control.CellPick prompt, Cell cell, int alternate) {
        String place = prompt.byColumn() ? cell.toString().substring(0, 1) : cell.toString();
        return alternate == 0
                ? place
                : place + " " + fold(prompt.alternates().get(alternate - 1).toString());
    }

    /** Says how to answer. */
    public static Text advice(Control.CellPick prompt) {
        Cell example = prompt.allowed().get(0);
        Text pick = prompt.byColumn()
                ? Wording.text("reply.needsColumn", typed(prompt, example, 0))
                : Wording.text("reply.needsCell", example);
        if (prompt.needsValue()) {
            return Wording.text(
                    "reply.needsValue",
                    typed(prompt, example, 1),
                    prompt.alternates().stream().map(Text::toString).collect(joining(", ")));
        }
        return prompt.alternates().isEmpty()
                ? pick
                : Wording.joined(" ", pick, Wording.text("reply.alternates", typed(prompt, example, 1)));
    }

    /** A prompt for cells that nobody can see is a fault of the game. */
    static void check(Control.CellPick prompt, Panel panel) {
        Board board = panel.board()
                .filter(Board::hasAxes)
                .orElseThrow(
                        () -> new IllegalStateException("Draw this player a board with axes before asking for a cell"));
        for (Cell cell : prompt.allowed()) {
            if (!board.contains(cell)) {
                throw new IllegalArgumentException("The allowed cell " + cell + " is not on the board");
            }
        }
    }

    /** An alternate's label may stand before the cell or after it. */
    static TakenReply read(Control.CellPick prompt, String typed, Duration time) {
        String text = fold(typed);
        List<Text> labels = prompt.alternates();
        for (int alternate = labels.size(); alternate >= (prompt.needsValue() ? 1 : 0); alternate--) {
            String label = alternate == 0 ? "" : fold(labels.get(alternate - 1).toString());
            Optional<Cell> place = place(prompt, alternate == 0 ? text : without(label, text));
            if (place.isPresent()) {
                Cell cell = target(prompt, place.get())
                        .orElseThrow(() -> new BadInput("reply.cellNotAllowed", typed(prompt, place.get(), 0)));
                return new TakenReply(TakenReply.Kind.CELL, cell.toString(), alternate, time);
            }
        }
        throw new BadInput(advice(prompt));
    }

    private static String without(String label, String text) {
        if (text.endsWith(" " + label)) {
            return text.substring(0, text.length() - label.length() - 1);
        }
        return text.startsWith(label + " ") ? text.substring(label.length() + 1) : "";
    }

    private static Optional<Cell> place(Control.CellPick prompt, String text) {
        Matcher axes = CELL.matcher(prompt.byColumn() && text.length() == 1 ? text + "1" : text);
        if (!axes.matches()) {
            return Optional.empty();
        }
        boolean letterFirst = axes.group(1) != null;
        int row = Integer.parseInt(axes.group(letterFirst ? 2 : 3)) - 1;
        return row < 0
                ? Optional.empty()
                : Optional.of(Cell.at(row, axes.group(letterFirst ? 1 : 4).charAt(0) - 'a'));
    }

    private static String fold(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\s,]+", " ")
                .strip();
    }
}
