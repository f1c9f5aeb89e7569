package dev.parlor.boggle.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.boggle.solver.Board;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputTest {
    private static final Board ALGS4 = new Board(4, 4, "snrtoieleqttrsat");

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
        assertThat(BoardText.line(text)).isEqualTo(ALGS4);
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
        assertThat(BoardText.file(text)).isEqualTo(ALGS4);
    }

    @Test
    void aQBesideAUIsTwoTilesWhereThatFits() {
        assertThat(BoardText.line("qu/it")).isEqualTo(new Board(2, 2, "quit"));
        assertThat(BoardText.line("Q U/I T")).isEqualTo(new Board(2, 2, "quit"));
        assertThat(BoardText.line("Quit/")).isEqualTo(new Board(1, 3, "qit"));
    }

    @Test
    void aBadBoardIsRefusedWithItsPlaceAndCause() {
        assertThatThrownBy(() -> BoardText.line("abc/de/fgh")).hasMessage("row 2 has 2 tiles, but row 1 has 3.");
        assertThatThrownBy(() -> BoardText.line("abcde")).hasMessageContaining("do not make a square");
        assertThatThrownBy(() -> BoardText.line("a".repeat(51) + "/")).hasMessageContaining("largest is 50x50");
        assertThatThrownBy(() -> BoardText.file("ab\n\nc0")).hasMessageStartingWith("line 3 has '0'");
        assertThatThrownBy(() -> BoardText.file("3 2\nab\ncd")).hasMessage("line 1 says 3x2, but the board is 2x2.");
        assertThatThrownBy(() -> BoardText.file("")).hasMessage("there are no letters.");
    }

    @Test
    void aWordListIsTakenAsItComesAndTheRestCounted() {
        List<String> notes = new ArrayList<>();
        byte[] file = "Zoo\r\n\r\n \"CAT\",\r\nqat\r\ndon't\r\ncat".getBytes(StandardCharsets.UTF_16);
        assertThat(WordList.read("my.txt", file, notes::add)).containsExactly("zoo", "cat", "cat");
        assertThat(notes).singleElement().asString().contains("left out 2 words", "line 4");
        assertThatThrownBy(() -> WordList.read("my.txt", new byte[0], notes::add))
                .hasMessageContaining("has no word");
        assertThatThrownBy(() -> WordList.read("my.doc", new byte[9], notes::add))
                .hasMessageContaining("not a text file");
    }
}
