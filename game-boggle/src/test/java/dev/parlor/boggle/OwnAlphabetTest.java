package dev.parlor.boggle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.boggle.input.DictionaryFile;
import dev.parlor.boggle.solver.Alphabet;
import dev.parlor.boggle.words.OwnList;
import dev.parlor.boggle.words.Vocabulary;
import dev.parlor.testkit.GameTester;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnAlphabetTest {
    private static final GameTester TIMED = GameTester.of(new BogglePlugin()).mode("timed");
    private static final String TURKISH = "sır sir ılık İLİK çay";

    private final List<String> notes = new ArrayList<>();

    private static byte[] file(String words) {
        return words.replace(' ', '\n').getBytes(UTF_8);
    }

    private static GameTester on(String words) {
        return TIMED.file("dictionary", "list.txt", file(words));
    }

    private OwnList read(String words, String language) {
        return DictionaryFile.read(
                "list.txt", words.replace(' ', '\n'), true, Vocabulary.named(language), false, notes::add);
    }

    @ParameterizedTest
    @CsvSource({
        TURKISH + ", SIR/, sır, SIR gains 1",
        TURKISH + ", SIR/, sir, not on the board",
        TURKISH + ", İLİK/, İLİK, |<İ>| |<L>|",
        "мой мои ёж, МОЙ/, Мой, МОЙ gains 1",
        "мой мои ёж, МОЙ/, мои, not on the board",
        "λόγος ΝΕΡΟ, ΛΟΓΟΣ/, λόγος, ΛΟΓΟΣ gains 2",
        "λόγος ΝΕΡΟ, νερό/, νερό, ΝΕΡΟ gains 1",
        "qen qiell, QEN/, qen, |<Q>| |<E>|"
    })
    void aDictionaryIsPlayedInItsOwnLetters(String words, String board, String guess, String verdict) {
        assertThat(on(words)
                        .option("letters", "own")
                        .option("board", board)
                        .start()
                        .type(guess)
                        .feedback())
                .contains(verdict);
    }

    @Test
    void aListWithNoWordOfAToZGetsItsOwnDiceUnasked() {
        assertThat(on("кот ток рот сорт").start().transcript()).containsPattern("(\\| [КОТРС] \\|[-+\\s]*){16}");
    }

    @Test
    void theFacesFollowTheLetterCounts() {
        Dice dice = Dice.counted(Size.FOUR, new Alphabet("абв", false), List.of("аааб", "аааб"));
        assertThat(dice.faces()).hasSize(16).allMatch(die -> die.matches("а{4,5}б{1,2}") && die.length() == 6);
        assertThat(String.join("", dice.faces()).replace("б", "")).hasSize(72);
    }

    @Test
    void aListThatReleaseOnePlayedDealsTheSameBoardAndSaysHowToGetItsOwnLetters() {
        assertThat(on(TURKISH).seed(7).start().transcript())
                .contains("| T | | H | | E | | O  |", "| U | | F | | S | | Qu |");
        assertThat(read(TURKISH, "en").words()).containsExactly("sir");
        assertThat(notes).singleElement().asString().contains("left out 4 words", "--letters own");
    }

    @Test
    void aLanguageSpellsAListThatFitsItAndNoOther() {
        assertThat(read("École cœur", "fr").words()).containsExactly("ecole", "coeur");
        assertThat(read(TURKISH, "en-GB").words()).containsExactly("sır", "sir", "ılık", "ilik", "çay");
    }

    @Test
    void strayWordsInAnotherScriptAreLeftOutAndRareAccentsFolded() {
        OwnList list = read("кот ".repeat(400) + "ёж ok", "en-US");
        assertThat(list.spelling().alphabet().letters()).isEqualTo("ежкот");
        assertThat(notes).singleElement().asString().contains("left out 1 word", "line 402");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false", "windows-1252,false"})
    void aListIsReadHoweverNotepadSavedIt(String charset, boolean marked) {
        byte[] list = ((marked ? "\uFEFF" : "") + "año\r\nniño\r\ncasa\r\n").getBytes(Charset.forName(charset));
        GameTester game =
                TIMED.option("words", "es").option("board", "AÑO/NIS/").file("dictionary", "list.txt", list);
        assertThat(game.start().type("año", "niño").score()).isEqualTo(2);
    }

    @Test
    void aMistakeIsRefusedWithItsCause() {
        String many = IntStream.range(0, 41)
                .mapToObj(n -> Character.toString('一' + n))
                .collect(joining(" "));
        assertThatThrownBy(() -> read(many, "en")).hasMessageContaining("41 different letters");
        byte[] legacy = "кот".getBytes(Charset.forName("windows-1251"));
        assertThatThrownBy(() -> TIMED.file("dictionary", "list.txt", legacy).start())
                .hasMessageContaining("save it as UTF-8");
        assertThatThrownBy(() -> on("кот").option("board", "kot/").start())
                .hasMessageContaining("'k', which is not a letter from кот");
    }
}
