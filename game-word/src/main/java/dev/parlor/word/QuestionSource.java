package dev.parlor.word;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.parlor.api.InputException;
import dev.parlor.api.Match;
import dev.parlor.api.Option;
import dev.parlor.api.Question;
import dev.parlor.api.Text;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.Stream;

/** The questions of a match: a pack or the bundled clues, by the options that the modes share. */
final class QuestionSource {
    static final Option<Optional<List<Question>>> PACK = Option.questions(
                    "pack", "Your own questions, in place of the bundled clues.")
            .optional();
    static final Option<Optional<String>> TAG = Option.text(
                    "tag",
                    "Only questions with this tag; the bundled ones are easy, medium or hard.",
                    QuestionSource::tag)
            .suggesting(ClueBank.LEVELS.toArray(String[]::new))
            .optional()
            .with(Option.Trait.GROUP);
    private static final Option<Boolean> REVERSE = Option.flag(
                    "reverse", "Show the pack's answers, and ask for its questions.")
            .with(Option.Trait.ABOUT_FILE);

    private static final int MOST_TWINS = 20;

    private record Filter(Optional<String> tag, boolean reverse) {}

    private final ClueBank bank;

    /** A class plays one set, so it is sifted once, for as long as the host keeps it. */
    private final Map<List<Question>, Map<Filter, List<Card>>> sifted = new WeakHashMap<>();

    @Inject
    QuestionSource(ClueBank bank) {
        this.bank = bank;
    }

    /** Returns a mode's own options among all those that this and a quizmaster read. */
    static Option<?>[] optionsWith(Option<?>... own) {
        List<Option<?>> options = new ArrayList<>(List.of(PACK, TAG, REVERSE, Question.LANGUAGE, Quizmaster.LENIENT));
        options.addAll(1, List.of(own));
        return options.toArray(new Option<?>[0]);
    }

    static boolean isOwn(Match match) {
        return match.option(PACK).isPresent();
    }

    /** Returns the questions in an order that depends on the seed alone. */
    List<Card> shuffled(Match match) {
        List<Card> shuffled = new ArrayList<>(inOrder(match));
        Collections.shuffle(shuffled, match.random("questions"));
        return shuffled;
    }

    List<Card> inOrder(Match match) {
        List<Question> all = match.option(PACK).orElse(bank.questions());
        Filter filter = new Filter(match.option(TAG), match.option(REVERSE) && isOwn(match));
        synchronized (sifted) {
            return sifted.computeIfAbsent(all, any -> new HashMap<>())
                    .computeIfAbsent(filter, any -> sift(all, filter));
        }
    }

    private static List<Card> sift(List<Question> all, Filter filter) {
        Map<List<Object>, Question> distinct = new LinkedHashMap<>();
        for (Question question : all) {
            if (filter.tag().isEmpty()
                    || question.tags().stream().anyMatch(filter.tag().get()::equalsIgnoreCase)) {
                Question asked = filter.reverse() && !question.text().isEmpty()
                        ? Question.of(question.answer(), List.of(question.text()))
                                .withTags(question.tags())
                        : question;
                distinct.merge(
                        List.of(
                                asked.text(),
                                asked.text().isEmpty()
                                                || asked.expected().kind().isList()
                                        ? asked.answers()
                                        : List.of(),
                                asked.choices(),
                                asked.picture()),
                        asked,
                        QuestionSource::eitherAnswer);
            }
        }
        Map<String, List<Question>> byLetters =
                distinct.values().stream().filter(Quizmaster::isBare).collect(groupingBy(QuestionSource::letters));
        return distinct.values().stream()
                .map(question -> Quizmaster.isBare(question)
                                && Quizmaster.gapped(question).isEmpty()
                        ? withTwins(question, byLetters.getOrDefault(letters(question), List.of()))
                        : question)
                .map(Card::of)
                .toList();
    }

    /** The jumble of was is one of saw too, so in a list that has both and no sentences, either is right. */
    private static Question withTwins(Question word, List<Question> twins) {
        return twins.stream()
                .limit(MOST_TWINS)
                .filter(twin -> !twin.equals(word))
                .reduce(word, QuestionSource::eitherAnswer);
    }

    private static String letters(Question word) {
        char[] letters = word.answer().toCharArray();
        Arrays.sort(letters);
        return new String(letters);
    }

    /** A question that stands twice, as a word with two meanings does, takes either answer. */
    private static Question eitherAnswer(Question first, Question second) {
        // The cap keeps a pack that repeats one question endlessly from taking quadratic time.
        return first.withAnswers(Stream.concat(first.answers().stream(), second.answers().stream())
                .distinct()
                .limit(100)
                .toList());
    }

    private static String tag(Option.Input input) {
        List<String> tags = input.option(PACK)
                .map(all -> all.stream()
                        .flatMap(question -> question.tags().stream())
                        .distinct()
                        .toList())
                .orElse(ClueBank.LEVELS);
        String tag = input.text().strip();
        if (tags.stream().noneMatch(tag::equalsIgnoreCase)) {
            throw new InputException(
                    tags.isEmpty()
                            ? Text.of("tag.none", tag)
                            : Text.of(
                                    "tag.unknown", tag, tags.stream().limit(12).collect(joining(", "))));
        }
        return tag;
    }
}
