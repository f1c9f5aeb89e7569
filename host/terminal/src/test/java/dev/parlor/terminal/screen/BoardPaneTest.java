package dev.parlor.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Item;
import dev.parlor.api.Screen;
import dev.parlor.api.Tile;
import dev.parlor.api.data.Block;
import dev.parlor.api.data.Control;
import dev.parlor.api.data.Data;
import dev.parlor.api.data.Panel;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

    @Test
    void aListUnderAWideBoardSharesTheRowsThatAreLeft() {
        Theme theme = new Theme(false, false, Language.ROOT);
        Screen screen = Screen.empty()
                .withBoard(Board.of(6, 6, cell -> Tile.of("A")))
                .withList(Stream.of("otter", "heron", "badger", "marten", "stoat", "vole")
                        .map(Item::of)
                        .toList());

        assertThat(PanelPainter.lines(Data.of(screen), theme, new BoardPane(theme), 30, 9))
                .map(AttributedString::toString)
                .endsWith("otter   heron   badger", "marten   stoat   vole");
    }

    @Test
    void aListGoesIntoANarrowColumnWhereNoRowIsLeftForIt() {
        Theme theme = new Theme(false, false, Language.ROOT);
        Screen screen =
                Screen.empty().withBoard(Board.of(6, 6, cell -> Tile.of("A"))).withList(List.of(Item.of("otter")));

        assertThat(PanelPainter.lines(Data.of(screen), theme, new BoardPane(theme), 46, 7))
                .anyMatch(line -> line.toString().endsWith(" otter"));
    }

    @Test
    void aListThatIsCutSaysSoAndGivesItsRowsToWhatIsNotDone() {
        Theme theme = new Theme(false, false, Language.ROOT);
        Screen screen = Screen.empty()
                .withBoard(Board.of(4, 6, cell -> Tile.of("A")))
                .withList(IntStream.rangeClosed(1, 8)
                        .mapToObj(n -> Item.of("longer-word" + n).done(n <= 4))
                        .toList());

        assertThat(PanelPainter.lines(Data.of(screen), theme, new BoardPane(theme), 46, 5))
                .map(AttributedString::toString)
                .last()
                .asString()
                .endsWith("longer-word8 v");
    }

    @Test
    void aListBesideATallBoardSharesRowsToo() {
        Theme theme = new Theme(false, false, Language.ROOT);
        Screen screen = Screen.empty()
                .withBoard(Board.of(12, 12, cell -> Tile.of("A")))
                .withList(IntStream.rangeClosed(1, 20)
                        .mapToObj(n -> Item.of("word" + n))
                        .toList());
        assertThat(PanelPainter.lines(Data.of(screen), theme, new BoardPane(theme), 79, 16)
                        .toString())
                .contains("word20");
    }
}
