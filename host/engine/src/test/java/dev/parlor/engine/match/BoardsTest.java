package dev.parlor.engine.match;

import static dev.parlor.engine.match.Fixtures.reply;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.InputException;
import dev.parlor.api.Prompt;
import dev.parlor.api.Reply;
import dev.parlor.api.Screen;
import dev.parlor.api.Tile;
import dev.parlor.api.data.Data;
import dev.parlor.engine.text.PlainScreen;
import dev.parlor.wording.Language;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardsTest {
    private static final Screen FIELD = Screen.empty().withBoard(Board.of(12, 3, cell -> Tile.of(Tile.Style.EMPTY)));
    private static final Prompt PICK = Prompt.cell("? ", Cell.all(12, 2)).withAlternate("Big flag");
    private static final Prompt WRITE = Prompt.cell("? ", Cell.all(12, 2)).withValues(List.of("Erase", "7"));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "b12|b12 0",
                "B 12|b12 0",
                "12b|b12 0",
                "ａ１|a1 0",
                "a,1|a1 0",
                "a1 big  FLAG|a1 1",
                "Big flag a1|a1 1",
                "a7|a7 0",
                "a 7|a7 0",
                "7 a|a7 0"
            })
    void aCellIsTypedByItsAxes(String typed, String expected) {
        assertThat(Fixtures.text(picking(PICK).make(reply(typed, Duration.ZERO))))
                .endsWith(expected + "\n");
    }

    @ParameterizedTest
    @CsvSource({
        "c1,c1 cannot be picked",
        "a13,a13 cannot be picked",
        "a0,such as a1",
        "56,such as a1",
        "a,a1 big flag",
        "a1 dig,such as a1"
    })
    void anythingElseIsExplained(String typed, String advice) {
        assertThatThrownBy(() -> picking(PICK).make(reply(typed, Duration.ZERO)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(advice);
    }

    @Test
    void aCellThatTakesAValueNeedsOne() {

        assertThat(Fixtures.text(picking(WRITE).make(reply("a7 7", Duration.ZERO))))
                .endsWith("a7 2\n");
        assertThatThrownBy(() -> picking(WRITE).make(reply("a 7", Duration.ZERO)))
                .hasMessageContaining("such as a1 erase");
    }

    @Test
    void aColumnStandsForItsCell() {
        Prompt drop = Prompt.cell("? ", List.of(Cell.at(11, 0), Cell.at(4, 2))).byColumn();
        assertThat(Fixtures.text(picking(drop).make(reply("C", Duration.ZERO)))).endsWith("c5 0\n");
        assertThat(Fixtures.text(picking(drop).make(reply("a1", Duration.ZERO))))
                .endsWith("a12 0\n");
    }

    @Test
    void aCellThatCannotBeSeenIsAFaultOfTheGame() {
        assertThat(Fixtures.start(match -> match.player().ask(PICK)).step().failure())
                .hasMessageContaining("Draw this player a board");
        assertThat(picking(Prompt.cell("? ", List.of(Cell.at(0, 3)))).step().failure())
                .hasMessageContaining("d1 is not on the board");
    }

    @Test
    void signsAloneTellEveryStyleApart() {
        assertThat(Stream.of(Tile.Style.values()).map(style -> Tile.of(style).toString()))
                .doesNotHaveDuplicates();
    }

    @Test
    void aBoardKeepsItsColumnsInLineMode() {
        List<Tile> tiles = List.of(
                Tile.of("⬛"),
                Tile.of("E").in(Tile.Style.RIGHT).marked(true),
                Tile.of(Tile.Style.COVERED),
                Tile.of(Tile.Style.SECOND));
        Board board = Board.of(2, 2, cell -> tiles.get(2 * cell.row() + cell.column()))
                .inBoxes(1, 1);
        assertThat(PlainScreen.lines(Data.of(Screen.empty().withBoard(board)), Language.ROOT))
                .containsExactly("    a     b", " 1  ⬛ | [E]*", "   ----+-----", " 2 ### | {O}", "[?] right");
    }

    @Test
    void wideSignsAreLinedUp() {
        Session session = Fixtures.start(match -> {
            match.draw(Screen.empty()
                    .withGrid(List.of(List.of("⬛", "🟩"), List.of("a", "b")), List.of())
                    .withTable(List.of("⬛", "x"), List.of(List.of("⭐⭐", "y"))));
            match.player().ask(Prompt.text("?"));
        });
        assertThat(Fixtures.text(session.step()))
                .contains("| ⬛ | | 🟩 |\n+----+ +----+\n| a  | | b  |", "⬛    x\n⭐⭐  y");
    }

    private static Session picking(Prompt prompt) {
        return Fixtures.start(match -> {
            match.draw(FIELD);
            Reply reply = match.player().ask(prompt);

            match.say(reply.cell() + " " + (prompt.equals(WRITE) ? reply.choice() + 1 : reply.isAlternate() ? 1 : 0));
        });
    }
}
