package dev.parlor.terminal.screen;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Direction;
import dev.parlor.api.data.Control;
import dev.parlor.engine.match.CellReplies;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** The cursor by which cells are picked with keys or a mouse. It stays where it is from one prompt to the next. */
final class CellCursor {
    private final List<Cell> ticked = new ArrayList<>();
    private @Nullable Control prompt;
    private @Nullable Board board;
    private Cell at = Cell.at(-1, -1);
    private boolean switched;

    /** Shows the cursor if a prompt asks for cells, and returns whether it does. */
    boolean open(Control asked, Board shown) {
        List<Cell> allowed = asked instanceof Control.CellPick pick
                ? pick.allowed()
                : asked instanceof Control.Cells cells ? cells.allowed() : List.of();
        if (allowed.isEmpty()) {
            return false;
        }
        prompt = asked;
        board = shown;
        at = shown.contains(at) ? at : allowed.get(allowed.size() / 2);
        if (asked instanceof Control.CellPick pick && pick.byColumn()) {
            at = CellReplies.target(pick, at).orElse(allowed.get(0));
        }
        return true;
    }

    void close() {
        prompt = null;
        ticked.clear();
    }

    Cell at() {
        return at;
    }

    boolean isOpen() {
        return prompt != null;
    }

    /** Returns whether a value goes in with the alternate. */
    boolean isSwitched() {
        return switched;
    }

    /** Returns a tile's style with what the cursor adds to it. */
    AttributedStyle style(Cell cell, AttributedStyle own, Theme theme) {
        boolean inLine = prompt instanceof Control.CellPick pick
                && pick.needsValue()
                && (cell.row() == at.row() || cell.column() == at.column());
        return isOpen() && cell.equals(at)
                ? theme.cursor()
                : isTicked(cell) ? theme.lit() : inLine ? own.underline() : own;
    }

    boolean isTicked(Cell cell) {
        return ticked.contains(cell)
                || (prompt instanceof Control.Cells cells
                        && cells.straight()
                        && !ticked.isEmpty()
                        && ticked.get(0).lineTo(at).contains(cell));
    }

    /** Takes a key, the cell that it clicked and what was typed before it, and returns the reply that it gives. */
    Optional<String> press(Key key, Optional<Cell> clicked, String typed) {
        at = clicked.orElse(at);
        key.direction().filter(any -> typed.isEmpty()).ifPresent(this::move);
        boolean enter = typed.isEmpty() && key.name() == Key.Name.ENTER;
        boolean space = typed.isEmpty() && key.is(" ");
        if (prompt instanceof Control.Cells cells) {
            return several(cells, enter, clicked.isPresent() || space);
        }
        if (!(prompt instanceof Control.CellPick pick)) {
            return Optional.empty();
        }
        if (pick.needsValue()) {
            switched = pick.alternate().isPresent() && switched != space;
            return value(pick, key, typed);
        }
        int suffix =
                space || key.name() == Key.Name.RIGHT_CLICK ? pick.suffixes().size() : 0;
        boolean picked = clicked.isPresent() || enter || space;
        return picked ? Optional.of(CellReplies.typed(pick, at, suffix)) : Optional.empty();
    }

    /** Enter ticks a cell too, until there are enough to send. */
    private Optional<String> several(Control.Cells cells, boolean enter, boolean tick) {
        boolean enough = ticked.size() >= cells.least();
        if ((tick || (enter && !enough))
                && !ticked.remove(at)
                && cells.allowed().contains(at)
                && ticked.size() < cells.most()) {
            ticked.add(at);
        }
        return (enter && enough) || (cells.straight() && ticked.size() == 2)
                ? Optional.of(CellReplies.typed(ticked))
                : Optional.empty();
    }

    /** A value goes in at the cursor: by its one key where that starts nothing else, or typed and then Enter. */
    private Optional<String> value(Control.CellPick pick, Key key, String typed) {
        List<String> values = pick.values().stream()
                .map(value -> value.toString().toLowerCase(Locale.ROOT))
                .toList();
        boolean alone = typed.isEmpty()
                && key.text().matches("[^a-zA-Z]")
                && values.stream().filter(value -> value.startsWith(key.text())).count() == 1;
        String entered = key.name() == Key.Name.ENTER ? typed.strip().toLowerCase(Locale.ROOT) : "";
        int index = values.indexOf(alone ? key.text() : entered);
        return index < 0
                ? Optional.empty()
                : Optional.of(CellReplies.typed(pick, at, index + 1 + (switched ? values.size() : 0)));
    }

    private void move(Direction way) {
        Cell next = way.from(at);
        if (prompt instanceof Control.CellPick pick && pick.byColumn()) {
            List<Cell> targets = pick.allowed().stream()
                    .sorted(Comparator.comparingInt(Cell::column))
                    .toList();
            at = targets.get(
                    Math.max(0, Math.min(targets.size() - 1, targets.indexOf(at) + next.column() - at.column())));
        } else if (board != null && board.contains(next)) {
            at = next;
        }
    }
}
