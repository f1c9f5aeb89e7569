package dev.parlor.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Tile;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Control;
import dev.parlor.api.data.Panel;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;

class BoardPaneTest {
    @Test
    void aBoardThatIsWiderThanTheWindowFollowsTheCursor() {
        Theme theme = new Theme(false, false, Language.ROOT);
        Board board = Board.of(1, 16, cell -> Tile.of(cell.column() == 15 ? "K" : "."));
        BoardPane pane = new BoardPane(theme);
        pane.cursor.open(new Control.CellPick(List.of(Cell.at(0, 15)), false, List.of(), Optional.empty()), board);

        List<AttributedString> lines =
                PanelPainter.lines(Panel.EMPTY.with(new Block.Tiles(board)), theme, pane, 30, 10);
        assertThat(lines).allMatch(line -> line.columnLength() <= 30);
        assertThat(lines.get(0).toString()).contains("p").doesNotContain("a");
        assertThat(lines.get(1).toString()).contains("K");
    }
}
