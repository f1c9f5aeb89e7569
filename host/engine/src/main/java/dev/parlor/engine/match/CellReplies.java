package dev.parlor.engine.match;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Text;
import dev.parlor.api.Tile;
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
import java.util.stream.Stream;

/** How cells are typed. Every display sends a pick in this form, so a journal holds only text. */
public final class CellReplies {
    private static final Pattern CELL = Pattern.compile("([a-z]) ?(\\d{1,3})|(\\d{1,3}) ?([a-z])");
    private static final Pattern GAP = Pattern.compile("[\\s,]+");

    private CellReplies() {}

    /** Returns the allowed cell that a pick at some place on the board stands for. */
    public static Optional<Cell> target(Control.CellPick prompt, Cell place) {
        return prompt.allowed().stream()
                .filter(cell -> prompt.byColumn() ? cell.column() == place.column() : cell.equals(place))
                .findFirst();
    }

    /** Returns what is typed to pick a cell with one of its suffixes, from 1, or with 0 for none. The prompt is in the root wording. */
    public static String typed(Control.CellPick prompt, Cell cell, int suffix) {
        String place = prompt.byColumn() ? cell.toString().substring(0, 1) : cell.toString();
        return suffix == 0 ? place : place + " " + fold(prompt.suffixes().get(suffix - 1));
    }

    /** Returns what is typed for several cells. */
    public static String typed(List<Cell> cells) {
        return cells.stream().map(Cell::toString).collect(joining(" "));
    }

    /** Says how to answer. */
    public static Text advice(Control.CellPick prompt) {
        Cell example = prompt.allowed().get(0);
        Text pick = prompt.byColumn()
                ? Wording.text("reply.needsColumn", typed(prompt, example, 0))
                : Wording.text("reply.needsCell", example);
        if (prompt.needsValue()) {
            String values = prompt.values().stream().map(Text::toString).collect(joining(", "));
            pick = Wording.text("reply.needsValue", typed(prompt, example, 1), values);
        }
        if (prompt.alternate().isEmpty()) {
            return pick;
        }
        String alternate = typed(prompt, example, prompt.values().size() + 1);
        return Wording.joined(" ", pick, Wording.text("reply.alternates", alternate));
    }

    public static Text advice(Control.Cells prompt) {
        String example = typed(prompt.allowed().subList(0, prompt.least()));
        return prompt.straight()
                ? Wording.text("reply.needsLine")
                : Wording.text("reply.needsCells", amount(prompt), example);
    }

    /** Says how many cells to pick. */
    public static String amount(Control.Cells prompt) {
        return prompt.least() + (prompt.most() > prompt.least() ? "-" + prompt.most() : "");
    }

    /** Returns a control as it stands on a panel. A prompt for cells that nobody can see is a fault of the game. */
    static Control on(Panel panel, Control control) {
        List<Cell> allowed = control instanceof Control.CellPick pick
                ? pick.allowed()
                : control instanceof Control.Cells cells ? cells.allowed() : null;
        if (allowed == null) {
            return control;
        }
        Board board = panel.board()
                .orElseThrow(() -> new IllegalStateException("Draw this player a board before asking for a cell"));
        for (Cell cell : allowed) {
            if (!board.contains(cell) || board.tile(cell).style() == Tile.Style.BLOCKED) {
                throw new IllegalArgumentException("The allowed cell " + cell + " is not on the board, or is blocked");
            }
        }
        List<Cell> open = board.cells().stream()
                .filter(cell -> board.tile(cell).style() != Tile.Style.BLOCKED)
                .toList();
        if (open.size() < 2 && allowed.isEmpty()) {
            throw new IllegalStateException("The board has no room for a line");
        }
        return allowed.isEmpty() ? new Control.Cells(open, 2, 2, true) : control;
    }

    /** A suffix may also stand before the cell. */
    static TakenReply read(Control.CellPick prompt, String typed, Duration time) {
        String text = fold(typed);
        List<String> suffixes = prompt.suffixes();
        int values = prompt.values().size();
        for (int suffix = suffixes.size(); suffix >= (prompt.needsValue() ? 1 : 0); suffix--) {
            Optional<Cell> place =
                    place(prompt.byColumn(), suffix == 0 ? text : without(fold(suffixes.get(suffix - 1)), text));
            if (place.isPresent()) {
                Cell cell = target(prompt, place.get())
                        .orElseThrow(() -> new BadInput("reply.cellNotAllowed", typed(prompt, place.get(), 0)));
                TakenReply.Kind kind = suffix > values ? TakenReply.Kind.ALTERNATE : TakenReply.Kind.CELL;
                int value = values == 0 ? -1 : (suffix - 1) % values;
                return new TakenReply(kind, cell.toString(), value, time).pickedAs(suffix + " " + cell);
            }
        }
        throw new BadInput(advice(prompt));
    }

    static TakenReply read(Control.Cells prompt, String typed, Duration time) {
        List<Cell> cells = named(typed).stream().distinct().toList();
        if (prompt.straight()) {
            cells = cells.size() == 2 ? cells.get(0).lineTo(cells.get(1)) : List.of();
        }
        if (cells.size() < prompt.least() || (!prompt.straight() && cells.size() > prompt.most())) {
            throw new BadInput(advice(prompt));
        }
        for (Cell cell : cells) {
            if (!prompt.allowed().contains(cell)) {
                throw new BadInput("reply.cellNotAllowed", cell);
            }
        }
        return new TakenReply(TakenReply.Kind.CELLS, typed(cells), 0, time);
    }

    /** Returns the cells that a text names, or none if it has anything else. */
    public static List<Cell> named(String text) {
        List<Optional<Cell>> cells = Stream.of(fold(text.replace('-', ' ')).split(" ", -1))
                .map(word -> place(false, word))
                .toList();
        return cells.contains(Optional.empty())
                ? List.of()
                : cells.stream().flatMap(Optional::stream).toList();
    }

    private static String without(String label, String text) {
        if (text.endsWith(" " + label)) {
            return text.substring(0, text.length() - label.length() - 1);
        }
        return text.startsWith(label + " ") ? text.substring(label.length() + 1) : "";
    }

    private static Optional<Cell> place(boolean byColumn, String text) {
        Matcher axes = CELL.matcher(byColumn && text.length() == 1 ? text + "1" : text);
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
        String folded = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        return GAP.matcher(folded).replaceAll(" ").strip();
    }
}
