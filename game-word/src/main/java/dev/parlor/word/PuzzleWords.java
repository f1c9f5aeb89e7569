package dev.parlor.word;

import dev.parlor.api.Attempt;
import dev.parlor.api.Mark;
import dev.parlor.api.Match;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Question;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import jakarta.inject.Inject;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words of a puzzle: from a pack, a bundled spelling list or the bundled clues. */
final class PuzzleWords {
    static final int LONGEST = 12;
    private static final int MOST_NAMED = 8;
    private static final String CLUES = "clues";
    private static final Option<String> LIST = Option.choice(
                    "list",
                    "The bundled list to use where there is no pack.",
                    CLUES,
                    "year1",
                    "year2",
                    "year3-4",
                    "year5-6")
            .withDefault(CLUES)
            .with(Option.Trait.WITHOUT_SET);
    private static final Option<Optional<Integer>> WORDS = Option.number(
                    "words", "How many words; without it, 8 of a bundled list or up to 16 of a pack.", 2, 20)
            .optional();

    /**
     * A word with what leads to it.
     *
     * @param letters its capitals, one for each cell
     * @param clue empty for a bare word
     * @param rivals each of its right answers that has as many letters
     */
    record Entry(Question question, List<String> letters, String clue, List<String> rivals) {
        String word() {
            return question.answer();
        }

        /** Returns its length as a crossword gives it: 3,6 for two words and 3-2 for a hyphen. */
        String lengths() {
            return Pattern.compile("[^\\s\\p{Z}\\p{Pd}]+")
                    .matcher(word())
                    .replaceAll(part -> "" + lettersOf(part.group()).size())
                    .replaceAll("[\\s\\p{Z}]+", ",");
        }

        /** A sentence that was written to be dictated may fit several words, so its gap has the first letter. */
        String narrowClue() {
            String first = word().substring(0, word().offsetByCodePoints(0, 1));
            return question.text().isBlank() && letters.size() > 1
                    ? clue.replaceFirst("_(?=_)", Matcher.quoteReplacement(first))
                    : clue;
        }

        String capitals() {
            return String.join("", letters);
        }

        /** It names no skill, since finding a word that is in view does not show that it is known. */
        Attempt attempt(boolean found) {
            return Attempt.of(found)
                    .withQuestion(clue.isEmpty() ? word() : clue)
                    .withExpected(word())
                    .withSize(letters.size());
        }
    }

    private final QuestionSource source;

    @Inject
    PuzzleWords(QuestionSource source) {
        this.source = source;
    }

    static Option<?>[] optionsWith(Option<?>... own) {
        return QuestionSource.optionsWith(
                Stream.concat(Stream.of(LIST, WORDS), Stream.of(own)).toArray(Option<?>[]::new));
    }

    /** Returns different words in an order that the seed settles. Of a bundled list, only those that suit are dealt. */
    List<Entry> deal(Match match, Predicate<Entry> suits) {
        boolean own = QuestionSource.isOwn(match);
        List<Question> rows = new ArrayList<>(
                own || match.option(LIST).equals(CLUES)
                        ? source.inOrder(match).stream().map(Card::question).toList()
                        : Spelling.bundled(match, match.option(LIST)));
        Collections.shuffle(rows, match.random("questions"));
        // The hard clues are for the quiz show, unless they are asked for.
        boolean anyLevel = own || match.option(QuestionSource.TAG).isPresent();
        Locale language = match.option(Question.LANGUAGE).orElse(Locale.ROOT);
        Set<String> seen = new HashSet<>();
        return rows.stream()
                .filter(row -> anyLevel || !row.tags().contains("hard"))
                .map(row -> entry(Spelling.wordLast(row), language))
                .filter(entry ->
                        (own || suits.test(entry)) && seen.add(entry.word().toUpperCase(language)))
                .limit(match.option(WORDS).orElse(own ? 16 : 8))
                .toList();
    }

    /** Returns whether a word can be written into a grid. */
    static boolean suitsGrid(Entry entry) {
        return entry.letters().size() > 1
                && entry.letters().size() <= LONGEST
                && !entry.question().expected().kind().isList()
                && entry.letters().stream().allMatch(letter -> Character.isLetter(letter.codePointAt(0)));
    }

    /** Says which words did not fit, and returns a key with that under it. */
    static Screen tellLeftOut(Player player, List<Entry> all, Collection<Entry> used, Screen key) {
        List<String> left = all.stream()
                .filter(entry -> !used.contains(entry))
                .map(Entry::word)
                .toList();
        if (left.isEmpty()) {
            return key;
        }
        Text words = Text.of(
                "puzzle.leftOut",
                String.join(", ", left.subList(0, Math.min(MOST_NAMED, left.size())))
                        + (left.size() > MOST_NAMED ? ", ..." : ""));
        player.say(Tone.NOTE, words);
        return key.withText(Text.of("puzzle.leftOut", String.join(", ", left)));
    }

    static void finish(Player player) {
        Mark mark = player.mark();
        player.say(Text.of("result", mark.right(), mark.asked()));
        player.finish(mark.outcome());
    }

    private static Entry entry(Question listed, Locale language) {
        Question row = Spelling.plainest(listed);
        List<String> letters = lettersOf(
                Normalizer.normalize(row.answer().replace("ß", "ẞ").toUpperCase(language), Normalizer.Form.NFC));
        String clue = Question.of(row.text(), row.expected())
                .withExplanation(row.explanation())
                .dictated(language)
                .text();
        List<String> rivals = listed.answers().stream()
                .map(Spelling::withoutNote)
                .filter(other -> lettersOf(other).size() == letters.size())
                .toList();
        // A word may be the same in two languages, and a gap alone is no clue.
        return new Entry(row, letters, clue.matches("_+") ? row.text() : clue, rivals);
    }

    private static List<String> lettersOf(String text) {
        return Pattern.compile("\\X")
                .matcher(text.replaceAll("[\\s\\p{Z}'’!?.\\p{Pd}]", ""))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
