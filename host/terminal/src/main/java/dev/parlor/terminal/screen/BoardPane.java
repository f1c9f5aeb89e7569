package dev.parlor.terminal.screen;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Tile;
import dev.parlor.api.data.Block;
import dev.parlor.engine.text.BoardLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Paints boards, and knows where the cells of the one with the cursor are. */
final class BoardPane {
    private record Spot(int top, int bottom, int from, int to) {
        boolean covers(int line, int column) {
            return top <= line && line <= bottom && from <= column && column < to;
        }
    }

    final CellCursor cursor = new CellCursor();
    private final Theme theme;
    private final Map<Cell, Spot> spots = new HashMap<>();

    private int firstLine;
    private int firstColumn;

    BoardPane(Theme theme) {
        this.theme = theme;
    }

    /** Takes a key and what was typed before it, and returns the reply that it gives, if it gives one. */
    Optional<String> press(Key key, String typed) {
        boolean click = key.name() == Key.Name.CLICK || key.name() == Key.Name.RIGHT_CLICK;
        return cursor.isOpen()
                ? cursor.press(key, click ? cellAt(key.x(), key.y()) : Optional.empty(), typed)
                : Optional.empty();
    }

    /** Forgets where the cells were, before a panel is painted. */
    void clear() {
        spots.clear();
    }

    /** Returns the lines of a board whose corner is at this line and column of the panel. */
    List<AttributedString> paint(Block.Tiles tiles, int top, int left, boolean roomy) {
        Board board = tiles.board();
        boolean first = spots.isEmpty() && tiles.label().isEmpty();
        if (board.isDice()) {
            return dice(board, first, top, left, roomy);
        }
        BoardLayout text = new BoardLayout(board);
        List<AttributedString> lines = new ArrayList<>();
        text.letters().ifPresent(letters -> lines.add(Cells.text(letters, Theme.FAINT)));
        for (int row = 0; row < board.rows().size(); row++) {
            for (int part = 0; part < text.height(row); part++) {
                AttributedStringBuilder line =
                        new AttributedStringBuilder().append(text.before(row, part), Theme.FAINT);
                for (int column = 0; column < board.columns(); column++) {
                    Cell cell = Cell.at(row, column);
                    int from = left + Cells.width(line.toString());
                    Tile tile = board.tile(cell);
                    boolean ticked = first && cursor.isTicked(cell);
                    line.append(
                            theme.face(tile, text.tile(cell, part)),
                            first ? cursor.style(cell, theme.style(tile), theme) : theme.style(tile));
                    line.append(
                            ticked ? text.after(cell).replaceFirst("^.", "+") : text.after(cell),
                            ticked || board.standsOut(cell) ? theme.warning() : Theme.FAINT);
                    if (first) {
                        int bottom = top + lines.size();
                        spots.put(cell, new Spot(bottom - part, bottom, from, left + Cells.width(line.toString())));
                    }
                }
                lines.add(line.toAttributedString());
            }
            Optional<String> rule = text.rule(row);
            if (rule.isPresent() || (roomy && row + 1 < board.rows().size())) {
                lines.add(Cells.text(rule.orElse(""), Theme.FAINT));
            }
        }
        text.legend(theme.reader()).ifPresent(legend -> lines.add(Cells.text(legend, Theme.FAINT)));
        return lines;
    }

    private List<AttributedString> dice(Board board, boolean first, int top, int left, boolean boxes) {
        int inner = Cells.widest(board.tiles().map(BoardLayout::die)) + (boxes ? 4 : 2);
        List<Integer> widths = Collections.nCopies(board.columns(), inner);
        AttributedString side = boxes ? theme.upright() : AttributedString.EMPTY;
        List<AttributedString> lines = new ArrayList<>();
        for (int row = 0; row < board.rows().size(); row++) {
            if (boxes) {
                lines.add(theme.rule(row == 0 ? "╭─┬╮" : "├─┼┤", widths));
            }
            AttributedStringBuilder line = new AttributedStringBuilder();
            for (int column = 0; column < board.columns(); column++) {
                Cell cell = Cell.at(row, column);
                String face = BoardLayout.die(board.tile(cell));
                boolean lit = board.standsOut(cell) || (first && cursor.isTicked(cell));
                AttributedStyle own = lit ? theme.lit() : theme.style(board.tile(cell));
                int from = left + Cells.width(line.append(side).toString());
                line.append(
                        Cells.centre(lit ? "[" + face + "]" : face, inner),
                        first ? cursor.style(cell, own, theme) : own);
                if (first) {
                    spots.put(cell, new Spot(top + lines.size(), top + lines.size(), from, from + inner));
                }
            }
            lines.add(line.append(side).toAttributedString());
        }
        if (boxes) {
            lines.add(theme.rule("╰─┴╯", widths));
        }
        return lines;
    }

    /** Cuts a panel to a size, such that the cursor stays in view. An arrow says that there is more below. */
    List<AttributedString> window(List<AttributedString> panel, int width, int height) {
        Spot spot = spots.get(cursor.at());
        int line = spot == null ? 0 : spot.bottom();
        firstLine = Math.max(Math.min(firstLine, line - 1), line + 1 - height);
        firstLine = Math.max(0, Math.min(firstLine, panel.size() - height));
        firstColumn = spot == null || !cursor.isOpen() ? 0 : Math.max(0, spot.to() - width);
        List<AttributedString> seen =
                new ArrayList<>(panel.subList(firstLine, Math.min(panel.size(), firstLine + height)));
        if (height > 0
                && firstLine + height < panel.size()
                && seen.get(height - 1).columnLength() + 2 <= width) {
            seen.set(height - 1, Cells.join(seen.get(height - 1), Cells.text(theme.sign(" ↓", " v"), Theme.FAINT)));
        }
        return seen.stream()
                .map(each -> firstColumn > 0 && each.columnLength() > width
                        ? each.columnSubSequence(firstColumn, firstColumn + width)
                        : each)
                .toList();
    }

    /** The panel starts under the bar, and one column in. */
    private Optional<Cell> cellAt(int x, int y) {
        return spots.entrySet().stream()
                .filter(each -> each.getValue().covers(y - 1 + firstLine, x - 1 + firstColumn))
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
