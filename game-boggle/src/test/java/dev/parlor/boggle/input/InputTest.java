package dev.parlor.boggle.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.boggle.solver.DiceBoard;
import dev.parlor.boggle.words.TileSpelling;
import dev.parlor.boggle.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputTest {
    private static final BoardText BOARDS = new BoardText(TileSpelling.PLAIN);
    private static final DiceBoard ALGS4 = new DiceBoard(4, 4, "snrtoieleqttrsat");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "snrtoieleqttrsat",
                "SNRTOIELEQuTTRSAT",
                "snrt/oiel/eqtt/rsat",
                "snrt oiel equtt rsat",
                "SNRT / OIEL / EQUTT / RSAT /",
                "s n r t o i e l e qu t t r s a t",
                "S N R T/O I E L/E Qu T T/R S A T"
            })
    void aBoardIsReadHoweverItIsWritten(String text) {
        assertThat(BOARDS.line(text)).isEqualTo(ALGS4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4 4\r\nS  N  R  T  \r\nO  I  E  L\r\nE  Qu T  T\r\nR  S  A  T",
                "\nsnrt\noiel\n\neqtt\nrsat\n\n",
                "S,N,R,T\nO,I,E,L\nE,Qu,T,T\nR,S,A,T\n,,,\n",
                "snrt/oiel/eqtt/rsat\n"
            })
    void aFileIsReadHoweverItIsSaved(String text) {
        assertThat(BOARDS.file(text)).isEqualTo(ALGS4);
    }

    @Test
    void aQBesideAUIsTwoTilesWhereThatFits() {
        assertThat(BOARDS.line("qu/it")).isEqualTo(new DiceBoard(2, 2, "quit"));
        assertThat(BOARDS.line("Q U/I T")).isEqualTo(new DiceBoard(2, 2, "quit"));
        assertThat(BOARDS.line("Quit/")).isEqualTo(new DiceBoard(1, 3, "qit"));
    }

    @Test
    void aBadBoardIsRefusedWithItsPlaceAndCause() {
        assertThatThrownBy(() -> BOARDS.line("abc/de/fgh")).hasMessage("row 2 has 2 tiles, but row 1 has 3.");
        assertThatThrownBy(() -> BOARDS.line("abcde")).hasMessageContaining("do not make a square");
        assertThatThrownBy(() -> BOARDS.line("a".repeat(51) + "/")).hasMessageContaining("largest is 50x50");
        assertThatThrownBy(() -> BOARDS.file("ab\n\nc0")).hasMessageStartingWith("line 3 has '0'");
        assertThatThrownBy(() -> BOARDS.file("3 2\nab\ncd")).hasMessage("line 1 says 3x2, but the board is 2x2.");
        assertThatThrownBy(() -> BOARDS.file("")).hasMessage("there are no letters.");
    }

    @Test
    void aWordListIsTakenAsItComesAndTheRestCounted() {
        List<String> notes = new ArrayList<>();
        String file = "Zoo\r\n\r\n \"CAT\",\r\nqat\r\ndon't\r\ncat";
        assertThat(DictionaryFile.read("my.txt", file, true, Vocabulary.EN, false, notes::add)
                        .words())
                .containsExactly("zoo", "cat", "cat");
        assertThat(notes).singleElement().asString().contains("left out 2 words", "line 4");
        assertThatThrownBy(() -> DictionaryFile.read("my.txt", "", true, Vocabulary.EN, false, notes::add))
                .hasMessageContaining("has no word");
        assertThatThrownBy(() -> DictionaryFile.read("my.doc", "\0\0", true, Vocabulary.EN, false, notes::add))
                .hasMessageContaining("not a text file");
    }
}
