package dev.parlor.engine.check;

import dev.parlor.api.Board;
import dev.parlor.api.Text;
import dev.parlor.api.Tile;
import dev.parlor.api.data.Ask;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Control;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Step;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.TextColumns;
import dev.parlor.wording.Wording;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what a game shows that a phone of 360 by 640 has no room for. */
final class FitCheck {
    private static final int BOARD_WIDTH = 336;
    private static final int BOARD_HEIGHT = 300;
    private static final int SIDE_BOARD = 160;
    private static final int MOST_CELLS = 16;
    private static final int MOST_SIDE_CELLS = 10;
    private static final int MOST_KEYS = 10;
    private static final int MOST_KEY_ROWS = 4;
    private static final int MOST_BUTTONS = 4;
    private static final int MOST_COLUMNS = 48;

    /** What a letter and a line take in the smallest type that is still read, and a tile's margins. */
    private static final int LETTER = 6;

    private static final int LINE = 10;
    private static final int MARGIN = 4;

    /** The first fault of each kind, since one mistake shows on every screen. */
    private final Map<String, Text> faults = new LinkedHashMap<>();

    private FitCheck() {}

    static List<Text> faults(List<RandomPlayer.Playthrough> played) {
        FitCheck check = new FitCheck();
        for (RandomPlayer.Playthrough playthrough : played) {
            Set<String> listed = new HashSet<>();
            for (Step step : playthrough.steps()) {
                for (Event event : step.events()) {
                    if (event instanceof Event.Drew drew) {
                        drew.panel().blocks().forEach(check::look);
                        drew.panel().entries().forEach(entry -> listed.add(entry.key()));
                    }
                }
                step.open().forEach(open -> check.look(open.prompt(), listed));
            }
        }
        return List.copyOf(check.faults.values());
    }

    private void look(Ask prompt, Set<String> listed) {
        long buttons = prompt.actions().keySet().stream()
                .filter(key -> key.isEmpty() || !listed.contains(key))
                .count();
        if (buttons > MOST_BUTTONS && !(prompt.control() instanceof Control.Next)) {
            add(Wording.text("check.fit.actions", buttons, MOST_BUTTONS));
        }
    }

    private void look(Block block) {
        if (block instanceof Block.Tiles tiles) {
            look(tiles.board(), tiles.label().isPresent());
        } else if (block instanceof Block.Keyboard keys) {
            int widest = keys.rows().stream().mapToInt(List::size).max().orElseThrow();
            if (keys.rows().size() > MOST_KEY_ROWS || widest > MOST_KEYS) {
                add(Wording.text("check.fit.keys", MOST_KEY_ROWS, MOST_KEYS));
            }
            keys.rows()
                    .forEach(row ->
                            row.forEach(key -> look(key, BOARD_WIDTH / Math.max(3, widest), 2 * LINE + MARGIN)));
        } else if (block instanceof Block.Preformatted art
                && art.text().lines().anyMatch(line -> TextColumns.width(line) > MOST_COLUMNS)) {
            add(Wording.text("check.fit.lines", MOST_COLUMNS));
        }
    }

    private void look(Board board, boolean side) {
        int rows = board.rows().size();
        int most = side ? MOST_SIDE_CELLS : MOST_CELLS;
        if (Math.max(rows, board.columns()) > most) {
            add(Wording.text("check.fit.board", rows, board.columns(), most));
            return;
        }
        int width = (side ? SIDE_BOARD : BOARD_WIDTH) / board.columns();
        int height = Math.min(width, (side ? SIDE_BOARD : BOARD_HEIGHT) / rows);
        int across = board.hasCards() ? width : height;
        board.tiles().filter(tile -> tile.picture().isEmpty()).forEach(tile -> look(tile, across, height));
    }

    /** Only pencil marks may break inside a word. */
    private void look(Tile tile, int width, int height) {
        int letters = Math.max(2, (width - MARGIN) / LETTER);
        boolean wordsFit = tile.style() == Tile.Style.PENCIL
                || Stream.of(tile.face().split(" ", -1)).allMatch(word -> TextColumns.width(word) <= letters);
        if (!wordsFit || TextColumns.wrap(tile.face(), letters).size() > Math.max(1, (height - MARGIN) / LINE)) {
            add(Wording.text(
                    "check.fit.face", SafeText.quote(tile.face()), letters, Math.max(1, (height - MARGIN) / LINE)));
        }
    }

    private void add(Text fault) {
        faults.putIfAbsent(fault.key(), fault);
    }
}
