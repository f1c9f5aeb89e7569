package dev.parlor.questions.read;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** How a file names its right choices: by their text, or by their place from 0 or from 1. All its questions settle that. */
public record Keys(boolean byPlace, int first) {

    /** Such as "Option B" or "B) Lima", which mean one of the options. */
    private static final Pattern LABELLED = Pattern.compile("(?i)\\p{L}++ [a-h1-8]|\\(?[a-h1-8][.):] .*");

    /** What a file's format or its names suggest. */
    public enum Hint {
        /** Text, unless places fit better. */
        TEXT,
        /** Places from 1, unless text fits better. */
        PLACE,
        /** Places, which programs count from 0 and people from 1. */
        INDEX,
        /** As {@link #INDEX}, in a file that a program wrote. */
        INDEX_FROM_ZERO,
        /** Certainly places from 0. */
        ZERO
    }

    /** What one question gives as its answer, and its choices. */
    public record Keyed(int line, String key, List<String> options) {}

    /** Returns whether the options leave the right answers out, since none is named and many could be no place. */
    public static boolean standApart(List<Keyed> all) {
        List<Keyed> keyed = all.stream()
                .filter(each -> !each.key().isEmpty() && each.options().stream().anyMatch(option -> !option.isEmpty()))
                .toList();
        long placed = Math.max(
                count(keyed, each -> Answers.atPositions(each.key(), each.options(), 0)),
                count(keyed, each -> Answers.atPositions(each.key(), each.options(), 1)));
        return keyed.size() > 1
                && keyed.stream().noneMatch(each -> LABELLED.matcher(each.key()).matches())
                && count(keyed, each -> Answers.withText(each.key(), each.options())) == 0
                && (keyed.size() - placed) * 3 > keyed.size();
    }

    public static Keys settle(List<Keyed> all, Hint hint, QuestionCollector deck) {
        long named = count(all, each -> Answers.withText(each.key(), each.options()));
        long fromZero = count(all, each -> Answers.atPositions(each.key(), each.options(), 0));
        long fromOne = count(all, each -> Answers.atPositions(each.key(), each.options(), 1));
        boolean zero = hint == Hint.ZERO || fromZero > fromOne || (fromZero == fromOne && hint == Hint.INDEX_FROM_ZERO);
        long placed = zero ? fromZero : fromOne;
        Keys keys = new Keys(placed > named || (placed == named && hint != Hint.TEXT), zero ? 0 : 1);
        Keys other = new Keys(true, keys.byPlace ? 1 - keys.first : keys.first);
        boolean open = keys.byPlace
                ? fromZero == fromOne && (hint == Hint.INDEX || hint == Hint.INDEX_FROM_ZERO)
                : placed == named;
        // Beside options that are numbers, a small one may be the answer itself.
        boolean sums = keys.byPlace && hint == Hint.TEXT;
        all.stream()
                .filter(each -> (open && !keys.right(each).equals(other.right(each)))
                        || (sums
                                && FileText.number(each.key()) >= 0
                                && each.options().stream().allMatch(option -> FileText.number(option) >= 0)))
                .findFirst()
                .ifPresent(each -> deck.note(keys.doubt(each).at(each.line())));
        return keys;
    }

    private Problem doubt(Keyed question) {
        String key = FileText.quote(question.key());
        return byPlace
                ? Problem.of("keys.counted", key, first, FileText.quoteAll(right(question)))
                : Problem.of(Character.isDigit(question.key().charAt(0)) ? "keys.digits" : "keys.letters", key);
    }

    /** Returns the right choices, which are none where the key fits no choice. */
    public List<String> right(Keyed question) {
        List<String> placed = Answers.atPositions(question.key(), question.options(), first);
        List<String> named = Answers.withText(question.key(), question.options());
        return named.isEmpty() || (byPlace && !placed.isEmpty()) ? placed : named;
    }

    private static long count(List<Keyed> all, Function<Keyed, List<String>> reading) {
        return all.stream().filter(each -> !reading.apply(each).isEmpty()).count();
    }
}
