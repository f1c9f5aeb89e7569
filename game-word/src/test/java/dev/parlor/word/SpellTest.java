package dev.parlor.word;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpellTest {
    private static final GameTester SPELL = GameTester.of(new WordPlugin()).mode("spell");

    @Test
    void aMissIsMarkedWrittenAgainAndBroughtBackForNoPoint() {
        TestMatch match = on("necessary").start();
        assertThat(match.transcript()).endsWith("necessary\n");
        assertThat(match.type("neccesary").feedback()).contains("nec[c]es[_]ary -> necessary");
        assertThat(match.type("nope").prompt().text()).isEqualTo("Write it again: ");
        match.type("necessary", "necessary");

        assertThat(match.isOver()).isTrue();
        assertThat(match.score()).isZero();
        assertThat(match.attempts())
                .extracting(attempt -> attempt.isRight() + " " + attempt.hints() + " "
                        + attempt.skill().orElseThrow().key())
                .containsExactly("false 0 spell necessary", "true 1 spell necessary");
    }

    @Test
    void aTestKeepsTheOrderAndSaysNothingUntilTheEnd() {
        TestMatch match = on("one\ntwo\nthree").option("test", "true").start();
        assertThat(match.type("won").feedback()).isEqualTo("two\n");
        assertThat(match.prompt().actions()).isEmpty();

        assertThat(match.type("two", "three").feedback()).contains("one: you wrote [w]on[_]", "two: right", "2 of 3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Word,Sentence\ntheir,I like their dog.\ncat,",
                "their - I like their dog.\ncat - The cat is fat.",
                "their (I like their dog.)\ncat (The cat is fat.)",
                "1. their: I like their dog.\n2. cat\n3. fish",
                "their\tI like their dog.\ncat\nfish",
                "their\u00A0-\u00A0I like their dog.\ncat\nfish",
                "question,answer\nI like ___ dog.,their"
            })
    void aSentenceIsHeardWithItsWordAndShownWithoutIt(String list) {
        TestMatch match = on(list).option("test", "true").start();

        assertThat(match.speech(0)).isEqualTo("their. I like their dog. their.");
        assertThat(match.transcript()).contains("I like ____ dog.");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "don't,don’t,1",
                "don't,dont,0",
                "well-known,well known,0",
                "café,cafe,0",
                "February,february,0",
                "cat,Cat,1",
                "cat,a cat,0",
                "cat,cat.,0"
            })
    void everyLetterCounts(String word, String typed, int points) {
        assertThat(on(word + "\ndog").option("test", "true").start().type(typed).score())
                .isEqualTo(points);
    }

    @ParameterizedTest
    @CsvSource({
        "¿Cómo estás?,Cómo estás,1",
        "Ça va ?,Ça va,1",
        "¡Hola!,¡Hola!,1",
        "Où est la gare ?,Où est la gare,1",
        "Who is it?,Who is it.,0",
        "The cat sat on the mat.,The cat sat on the mat,0"
    })
    void aStopThatCannotBeHeardCountsOnlyInASentence(String word, String typed, int points) {
        assertThat(on("question,answer\nPlease write what you hear in the box below," + word)
                        .option("test", "true")
                        .start()
                        .type(typed)
                        .score())
                .isEqualTo(points);
    }

    @ParameterizedTest
    @CsvSource({
        "it's - It's raining.,it's. It's raining. it's.,____ raining.",
        "hope - I am hoping for snow.,hope. I am hoping for snow. hope.,I am hoping for snow.",
        "carry - She carried the bag.,carry. She carried the bag. carry.,She carried the bag.",
        "tree - A tree is in the street.,tree. A tree is in the street. tree.,A ____ is in the street.",
        "happy - She was unhappy.,happy. She was unhappy. happy.,She was un____."
    })
    void aSentenceMayBeShortOrChangeItsWord(String line, String spoken, String shown) {
        TestMatch match = on(line + "\nbecause\nsaid").option("test", "true").start();

        assertThat(match.speech(0)).isEqualTo(spoken);
        assertThat(match.transcript()).contains(shown);
    }

    @Test
    void aWordWithItsSentenceIsKeptBesideALineThatIsNone() {
        assertThat(on("cat - The cat is fat.\nLearn these by Friday, please!\nbecause\nsaid\nsome")
                        .option("test", "true")
                        .start()
                        .speech(0))
                .startsWith("cat.");
    }

    @Test
    void aTranslationIsShownAndNotSaid() {
        TestMatch match =
                on("English,French\nthe cat,le chat").option("language", "fr").start();

        assertThat(match.speech(0)).isEqualTo("le chat");
        assertThat(match.transcript()).contains("the cat");
        assertThat(on("question,answer\nIn that place,there").start().speech(0)).contains("In that place");
    }

    @Test
    void aListWhoseEveryLineHasACapitalAsksForNone() {
        assertThat(on("Because\nFriend")
                        .option("test", "true")
                        .start()
                        .type("because")
                        .score())
                .isEqualTo(1);
    }

    @Test
    void wordsThatAreDueComeFirst() {
        assertThat(SPELL.skills(List.of("spell sugar"), List.of()).start().speech(0))
                .startsWith("sugar.");
    }

    @ParameterizedTest
    @CsvSource({"year1,45", "year2,62", "year3-4,108", "year5-6,104"})
    void eachBundledWordHasASentenceThatDoesNotShowIt(String list, int size) {
        TestMatch match = SPELL.option("list", list)
                .option("test", "true")
                .option("words", "1000")
                .start();
        while (!match.isOver()) {
            match.type(match.speech(0).replaceFirst("\\..*", ""));
        }

        assertThat(match.attempts())
                .hasSize(size)
                .allMatch(attempt -> attempt.isRight()
                        && attempt.question().contains("____")
                        && !attempt.question().matches("(?i).*\\b" + attempt.expected() + "\\b.*"));
    }

    @ParameterizedTest
    @CsvSource({"5,year1", "6,year2", "7,year3-4", "8,year3-4", "9,year5-6", "12,year5-6"})
    void anAgePicksTheFirstListAndAfterThatTheBookmarkDoes(int age, String list) {
        assertThat(lesson(SPELL.age(age), true).bookmark()).isEqualTo(list);
        assertThat(lesson(SPELL.age(age).bookmark("year2"), true).bookmark()).isEqualTo("year2");
    }

    @Test
    void aFirstListThatIsTooHardGivesWayAndAKnownOneLeadsOn() {
        TestMatch missed = lesson(SPELL.age(9), false);
        assertThat(missed.bookmark()).isEqualTo("year3-4");
        assertThat(missed.feedback())
                .contains(
                        "Words to look at again:\n  " + missed.attempts().get(0).expected());
        assertThat(missed.transcript()).doesNotContain("come back");
        TestMatch known = lesson(SPELL.age(5).option("words", "41"), true);
        assertThat(known.bookmark()).isEqualTo("year2");
        assertThat(known.feedback()).contains("You know this list!");
        TestMatch nearly = lesson(SPELL.age(5).option("words", "40"), true);
        assertThat(nearly.bookmark()).isEqualTo("year1");
        assertThat(nearly.feedback()).contains("on this list: 40 of 45.");
    }

    @Test
    void aChosenListLeavesThePlaceAlone() {
        assertThat(lesson(SPELL.age(9).option("list", "year1"), true).bookmark())
                .isEmpty();
    }

    private static TestMatch lesson(GameTester spell, boolean right) {
        TestMatch match = spell.start();
        while (!match.isOver()) {
            match.type(right ? match.speech(0).replaceFirst("\\..*", "") : "x");
        }
        return match;
    }

    private static GameTester on(String list) {
        return SPELL.file("pack", "list.txt", list.getBytes(UTF_8));
    }
}
