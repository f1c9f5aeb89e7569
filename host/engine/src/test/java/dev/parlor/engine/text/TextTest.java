package dev.parlor.engine.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Screen;
import dev.parlor.api.data.Data;
import dev.parlor.wording.Language;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"42|42", "+7|7", "−5|-5", "007|7", "1,000|1000", "1 000 000|1000000", "１，０００|1000", "٤٢|42"})
    void numbersAreReadAsPeopleTypeThem(String typed, long expected) {
        assertThat(WholeNumbers.parse(typed, Long.MIN_VALUE, Long.MAX_VALUE, Language.ROOT))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"5abc", "12.9", "1.000", "1,5", "1,0000", "0,500", "1,000 000", "-", "", "1e3", "5²", "½"})
    void anythingElseIsNotAWholeNumber(String typed) {
        assertThatThrownBy(() -> WholeNumbers.parse(typed, 0, 9999, Language.ROOT))
                .hasMessageEndingWith("is not a whole number.");
    }

    @Test
    void aNumberOutOfRangeIsToldTheNearestEnd() {
        assertThatThrownBy(() -> WholeNumbers.parse("0", 1, 9, Language.ROOT))
                .hasMessage("'0' is too small; the least is 1.");
        assertThatThrownBy(() -> WholeNumbers.parse("9".repeat(30), 1, 9, Language.ROOT))
                .hasMessageEndingWith("the most is 9.");
    }

    @Test
    void anUnknownNameGetsTheNearestAndWhenNoneIsCloseThemAll() {
        List<String> names = List.of("apple", "pear", "plum");
        assertThat(Suggestions.unknown("value", "PAER", names))
                .hasMessage("Unknown value 'PAER'. Did you mean 'pear'?");
        assertThat(Suggestions.unknown("value", "zzz", names))
                .hasMessageEndingWith("The choices are apple, pear, plum.");
    }

    @Test
    void nothingThatSteersATerminalSurvives() {
        assertThat(SafeText.text("a\u001b[2Jb\u009bc\rd\r\ne\tf" + (char) 0x202E))
                .isEqualTo("a�[2Jb�c�d\ne f�");
    }

    @Test
    void aWideTileWidensOnlyItsColumn() {
        Screen screen = Screen.empty().withGrid(List.of(List.of("Qu", "I"), List.of("A", "T")), List.of(0, 1));
        assertThat(PlainScreen.lines(Data.of(screen), Language.ROOT))
                .containsExactly("+----+ +---+", "|<Qu>| |<I>|", "+----+ +---+", "| A  | | T |", "+----+ +---+");
    }

    @Test
    void columnsLineUpAroundWideAndCombiningLetters() {
        assertThat(TextColumns.align(List.of(List.of("漢字", "1"), List.of("e\u0301", "2"))))
                .containsExactly("漢字  1", "e\u0301     2");
    }
}
