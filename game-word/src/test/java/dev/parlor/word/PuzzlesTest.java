package dev.parlor.word;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Attempt;
import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Direction;
import dev.parlor.api.Mark;
import dev.parlor.testkit.GameTester;
import dev.parlor.testkit.TestMatch;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzlesTest {
    private static final GameTester WORD = GameTester.of(new WordPlugin());

    private static GameTester on(String mode, String rows) {
        return WORD.mode(mode).file("pack", "week.csv", ("question,answer\n" + rows).getBytes(UTF_8));
    }

    private static GameTester bare(String mode, String words) {
        return WORD.mode(mode).file("pack", "week.txt", words.getBytes(UTF_8));
    }

    private static String read(Board board, List<Cell> cells) {
        return cells.stream().map(cell -> board.tile(cell).face()).collect(joining());
    }

    @Test
    void aSearchIsSolvedFromItsKeyFromEitherEndAndShowsNoSkill() {
        TestMatch match = on(
                        "search", "Cold food,ice cream\nA street,Straße\nSix sevens,42\nLong,antidisestablishment\n")
                .start();
        assertThat(match.transcript()).containsPattern("did not fit: .*42").contains("antidisestablishment");
        Board key = match.printedKey();
        assertThat(key.paths()).extracting(path -> read(key, path)).containsExactlyInAnyOrder("ICECREAM", "STRAẞE");
        match.type("a1 b1");
        key.paths().forEach(path -> match.type(path.get(path.size() - 1) + " " + path.get(0)));
        assertThat(match.outcome(0)).isEqualTo("2 out of 2");
        assertThat(match.attempts()).allMatch(attempt -> attempt.skill().isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a,this\nb,sat\nc,hats\n", "a,open\nb,pope\nc,two\nd,few\n"})
    void fillerSpellsNothingRudeEvenFromLettersThatInviteIt(String words) {
        for (int seed = 0; seed < 25; seed++) {
            Board key = on("search", words).seed(seed).start().printedKey();
            for (Cell from : key.cells()) {
                assertThat(key.cells().stream().map(to -> read(key, from.lineTo(to))))
                        .doesNotContain("SHIT", "TIT", "ASS", "POO", "PEE", "WTF");
            }
        }
    }

    @Test
    void aJumbleSpellsNothingRudeAndNoOtherWordOfItsCrossword() {
        for (int seed = 0; seed < 60; seed++) {
            assertThat(bare("study", "this").seed(seed).start().transcript())
                    .contains("letters in order")
                    .doesNotContain("s h i t");
            TestMatch match = bare("crossword", "this\nhits").seed(seed).start();
            assertThat(String.join(
                            "\n", match.list(0).stream().map(Object::toString).toList()))
                    .contains("starting with T", "starting with H")
                    .doesNotContain("S H I T", "H I T S", "T H I S");
        }
    }

    @Test
    void wordsOfTheSameLettersAreToldApartOrBothRight() {
        assertThat(bare("crossword", "stop\nspot").start().list(0).toString())
                .contains("starting with ST:", "starting with SP:");
        assertThat(bare("study", "was\nsaw").start().type("was", "was").outcome(0))
                .isEqualTo("2 out of 2");
    }

    @Test
    void aVocabularyListGivesItsWordsWithoutNotesAndOtherForms() {
        byte[] list = "English,French\nbig,grand/e\nfriend,ami(e)\nschool,école (f)\ncar,voiture; auto".getBytes(UTF_8);

        Board key = WORD.mode("search").file("pack", "week.csv", list).start().printedKey();
        TestMatch dictation = WORD.mode("spell")
                .file("pack", "week.csv", list)
                .option("test", "true")
                .start();

        assertThat(key.paths())
                .extracting(path -> read(key, path))
                .containsExactlyInAnyOrder("GRAND", "AMI", "ÉCOLE", "VOITURE");
        assertThat(dictation.type("grand", "ami", "école", "auto").outcome(0)).isEqualTo("3 out of 4");
    }

    @Test
    void aClueThatHasChoicesShowsThem() {
        assertThat(bare("crossword", "Which is the odd one out? {=whale ~trout ~cod}")
                        .start()
                        .list(0)
                        .toString())
                .containsPattern("odd one out\\? \\w+ / \\w+ / \\w+ \\(5\\)");
    }

    @Test
    void aSecondTryAtAClueEarnsNothing() {
        assertThat(on("crossword", "A pet,cat\n").start().type("cot", "cat").score())
                .isZero();
    }

    @Test
    void aClueThatIsMissedAndThenShownIsOneQuestion() {
        assertThat(on("crossword", "A pet,cat\n").start().type("cot", "?").outcome(0))
                .isEqualTo("0 out of 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"iki:İkİ", "ışık:işik", "ilık:İlik"})
    void aTurkishWordIsRightAsTheKeysTypeIt(String pair) {
        String[] wordAndKeys = pair.split(":", -1);
        assertThat(on("crossword", "A word," + wordAndKeys[0] + "\n")
                        .option("language", "tr")
                        .start()
                        .type(wordAndKeys[1])
                        .score())
                .isOne();
    }

    @Test
    void dictationsThatShareASentenceKeepTheirOwnWords() {
        TestMatch test = on("spell", "I see a ___.,cat\nI see a ___.,dog\n")
                .option("test", "true")
                .start();
        assertThat(test.type("cat", "cat").outcome(0)).isEqualTo("1 out of 2");
    }

    @Test
    void aJumbleHasItsSentenceAndThenTakesOnlyItsOwnWord() {
        TestMatch show =
                bare("show", "from (It is from Jo.)\nform (Fill in the form.)").start();

        assertThat(show.type("from", "from").transcript()).contains("It is ____ Jo.", "Fill in the ____.");
        assertThat(show.outcome(0)).isEqualTo("1 out of 2");
    }

    @Test
    void aLineOfASearchIsTheWordThatItReadsAndCountsOnce() {
        for (int seed = 0; seed < 6; seed++) {
            TestMatch match = bare("search", "was\nsaw").seed(seed).start();
            Board key = match.printedKey();
            List<Cell> path = key.paths().get(0);
            String line = path.get(0) + " " + path.get(2);
            assertThat(match.type(line, line).attempts())
                    .extracting(Attempt::expected)
                    .containsExactly(read(key, path).toLowerCase(Locale.ROOT));
        }
    }

    @Test
    void everyRunOfLettersInACrosswordIsOneOfItsWords() {
        for (int seed = 0; seed < 12; seed++) {
            TestMatch match = WORD.mode("crossword")
                    .option("list", "year3-4")
                    .option("words", "14")
                    .seed(seed)
                    .start();
            Board key = match.printedKey();
            List<String> runs = new ArrayList<>();
            for (Direction way : List.of(Direction.RIGHT, Direction.DOWN)) {
                Set<Cell> seen = new HashSet<>();
                for (Cell start : key.cells()) {
                    runs.add(read(
                            key,
                            Stream.iterate(
                                            start,
                                            cell -> key.contains(cell)
                                                    && !key.tile(cell).face().isEmpty()
                                                    && seen.add(cell),
                                            way::from)
                                    .toList()));
                }
            }
            runs.removeIf(run -> run.length() < 2);
            while (!match.isOver()) {
                match.type("?");
            }
            assertThat(match.attempts())
                    .extracting(attempt -> attempt.expected().toUpperCase(Locale.ROOT))
                    .hasSizeGreaterThan(7)
                    .containsExactlyInAnyOrderElementsOf(runs);
        }
    }

    @Test
    void aCrosswordIsFilledInAnyOrderAndMarksTheFirstTry() {
        TestMatch match = on("crossword", "A pet,cat\nIt has a trunk,tree\nNo letter fits,mum\n")
                .start();
        assertThat(match.transcript()).contains("did not fit: mum");
        List<String> answers = match.list(0).stream()
                .map(line -> line.contains("pet") ? "cat" : "tree")
                .toList();
        match.type("dog", match.list(0).get(1).split("\\)", 2)[0], answers.get(1));
        assertThat(match.list(0).get(1)).startsWith("[x]");
        assertThat(match.type(answers.get(0)).outcome(0)).isEqualTo("1 out of 2");
    }

    @Test
    void anotherRightAnswerOfTheSameLengthCountsAndASentenceGivesItsFirstLetter() {
        GameTester nails = on("crossword", "It drives nails,hammer|mallet (n)|club\n");
        assertThat(nails.start().type("mallet").outcome(0)).isEqualTo("1 out of 1");
        assertThat(nails.start().type("club", "hammer").outcome(0)).isEqualTo("0 out of 1");
        assertThat(bare("crossword", "pretty - What a pretty shell.\nprove - Can you prove it?")
                        .start()
                        .list(0)
                        .toString())
                .contains("What a p_", "Can you p_");
    }

    @Test
    void aClueThatIsItsOwnWordStaysAndALengthShowsEachBreak() {
        TestMatch match = on("crossword", "hand,Hand\ndog,le chien\nrainbow,arc-en-ciel\n")
                .start();
        assertThat(String.join("\n", match.list(0))).contains("hand (4)", "dog (2,5)", "rainbow (3-2-4)");
    }

    @Test
    void aCardShowsNothingUntilItIsTurnedAndAMissIsNoWrongAnswer() {
        GameTester pairs = on("pairs", "dog,chien\ncat,chat\n");
        Board open = pairs.option("open", "true").start().board(0);
        Map<String, String> cells =
                open.cells().stream().collect(toMap(cell -> open.tile(cell).face(), Cell::toString));
        TestMatch match = pairs.start();
        assertThat(match.transcript()).doesNotContain("dog", "chat");
        Stream.of("dog", "chat", "chat", "cat", "chien", "dog").map(cells::get).forEach(match::type);
        assertThat(match.outcome(0)).isEqualTo("2 out of 2");
        assertThat(match.attempts()).allMatch(attempt -> Mark.of(attempt).equals(Mark.NONE));
    }
}
