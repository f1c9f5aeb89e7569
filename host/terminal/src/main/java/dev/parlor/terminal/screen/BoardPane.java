package dev.parlor.terminal.screen;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Tile;
import dev.parlor.api.data.Control;
import dev.parlor.engine.match.CellReplies;
import dev.parlor.engine.text.BoardLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jspecify.annotations.Nullable;

/** Paints boards, and keeps the cursor by which a cell of the first one is picked with keys or a mouse. */
final class BoardPane {
    private record Spot(int line, int from, int to) {}

    private final Theme theme;
    private final Map<Cell, Spot> spots = new HashMap<>();
    private Control.@Nullable CellPick prompt;
    private Cell cursor = Cell.at(-1, -1);
    private int firstLine;
    private int firstColumn;

    BoardPane(Theme theme) {
        this.theme = theme;
    }

    /** Shows the cursor for a prompt that asks for a cell. It stays where it was, if that is on the board. */
    void open(Control.CellPick asked, Board board) {
        prompt = asked;
        cursor = board.contains(cursor)
                ? cursor
                : asked.allowed().get(asked.allowed().size() / 2);
        cursor = asked.byColumn()
                ? CellReplies.target(asked, cursor).orElse(asked.allowed().get(0))
                : cursor;
    }

    void close() {
        prompt = null;
    }

    /** Takes a key and what was typed before it, and returns the reply that it gives, if it gives one. */
    Optional<String> press(Key key, String typed) {
        Control.CellPick asked = prompt;
        if (asked == null) {
            return Optional.empty();
        }
        boolean click = key.name() == Key.Name.CLICK || key.name() == Key.Name.RIGHT_CLICK;
        Optional<Cell> clicked = click ? cellAt(key.x(), key.y()) : Optional.empty();
        cursor = clicked.orElse(cursor);
        switch (typed.isEmpty() ? key.name() : Key.Name.NONE) {
            case UP -> move(asked, -1, 0);
            case DOWN -> move(asked, 1, 0);
            case LEFT -> move(asked, 0, -1);
            case RIGHT -> move(asked, 0, 1);
            default -> {}
        }
        if (asked.needsValue()) {
            return value(asked, key, typed);
        }
        boolean other = key.is(" ") || key.name() == Key.Name.RIGHT_CLICK;
        boolean picks = clicked.isPresent() || (typed.isEmpty() && (key.name() == Key.Name.ENTER || key.is(" ")));
        return picks
                ? Optional.of(CellReplies.typed(
                        asked, cursor, other ? asked.alternates().size() : 0))
                : Optional.empty();
    }

    /** A value goes in at the cursor: by its one key where that starts nothing else, or typed and then Enter. */
    private Optional<String> value(Control.CellPick asked, Key key, String typed) {
        List<String> values = asked.alternates().stream()
                .map(value -> value.toString().toLowerCase(Locale.ROOT))
                .toList();
        boolean alone = typed.isEmpty()
                && key.text().matches("[^a-zA-Z]")
                && values.stream().filter(value -> value.startsWith(key.text())).count() == 1;
        int index = values.indexOf(
                alone
                        ? key.text()
                        : key.name() == Key.Name.ENTER ? typed.strip().toLowerCase(Locale.ROOT) : "");
        return index < 0 ? Optional.empty() : Optional.of(CellReplies.typed(asked, cursor, index + 1));
    }

    /** Forgets where the cells were, before a panel is painted. */
    void clear() {
        spots.clear();
    }

    /** Returns the lines of a board whose corner is at this line and column of the panel. */
    List<AttributedString> paint(Board board, int top, int left, boolean roomy) {
        BoardLayout text = new BoardLayout(board);
        boolean first = spots.isEmpty();
        List<AttributedString> lines = new ArrayList<>();
        text.letters().ifPresent(letters -> lines.add(Cells.text(letters, Theme.FAINT)));
        for (int row = 0; row < board.rows().size(); row++) {
            AttributedStringBuilder line = new AttributedStringBuilder().append(text.before(row), Theme.FAINT);
            for (int column = 0; column < board.columns(); column++) {
                Cell cell = Cell.at(row, column);
                int from = left + Cells.width(line.toString());
                Tile tile = board.tile(cell);
                boolean pointed = first && prompt != null && cell.equals(cursor);
                line.append(theme.face(tile, text.tile(cell)), pointed ? theme.cursor() : theme.style(tile.style()));
                line.append(text.after(cell), tile.isMarked() ? theme.warning() : Theme.FAINT);
                if (first) {
                    spots.put(cell, new Spot(top + lines.size(), from, left + Cells.width(line.toString())));
                }
            }
            lines.add(line.toAttributedString());
            Optional<String> rule = text.rule(row);
            if (rule.isPresent() || (roomy && row + 1 < board.rows().size())) {
                lines.add(Cells.text(rule.orElse(""), Theme.FAINT));
            }
        }
        text.legend(theme.reader()).ifPresent(legend -> lines.add(Cells.text(legend, Theme.FAINT)));
        return lines;
    }

    /** Cuts a panel to a size, such that the cursor stays in view. */
    List<AttributedString> window(List<AttributedString> panel, int width, int height) {
        Spot spot = spots.get(cursor);
        int line = spot == null ? 0 : spot.line();
        firstLine = Math.max(Math.min(firstLine, line - 1), line + 1 - height);
        firstLine = Math.max(0, Math.min(firstLine, panel.size() - height));
        firstColumn = spot == null || prompt == null ? 0 : Math.max(0, spot.to() - width);
        return panel.subList(firstLine, Math.min(panel.size(), firstLine + height)).stream()
                .map(each -> firstColumn > 0 && each.columnLength() > width
                        ? each.columnSubSequence(firstColumn, firstColumn + width)
                        : each)
                .toList();
    }

    private void move(Control.CellPick asked, int rows, int columns) {
        if (asked.byColumn()) {
            List<Cell> targets = asked.allowed().stream()
                    .sorted(Comparator.comparingInt(Cell::column))
                    .toList();
            cursor = targets.get(Math.max(0, Math.min(targets.size() - 1, targets.indexOf(cursor) + columns)));
        } else if (spots.containsKey(cursor.plus(rows, columns))) {
            cursor = cursor.plus(rows, columns);
        }
    }

    /** The panel starts under the bar, and one column in. */
    private Optional<Cell> cellAt(int x, int y) {
        return spots.entrySet().stream()
                .filter(each -> each.getValue().line() == y - 1 + firstLine
                        && each.getValue().from() < x + firstColumn
                        && x + firstColumn <= each.getValue().to())
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
