package dev.parlor.questions.lettered;

import com.google.common.collect.Iterables;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Lines;
import dev.parlor.questions.read.QuestionCollector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A line of a typed quiz.
 *
 * @param divided whether it might be a row of a table
 */
record QuizLine(int number, String text, boolean divided) {
    private static final Pattern A = Pattern.compile("(?i)(?:A|Answer) ?\\d*+[:.] (.+)");
    /** The sign in "What is 5 - 2? 3" divides nothing. */
    private static final Pattern DIVIDED = Pattern.compile(
            "\\S\\t++\\S|[;|]|(?<!\\d),(?! )|,(?![ \\d])|(?<!\\d) [-–—=] | [-–—=] (?!\\d[^?]{0,200}+\\? \\S)|: | [-=]> |→");

    private static final Pattern ANSWERED =
            Pattern.compile("([^?]++\\?|[^?]+\\.(?= (?:True|False)$)) ([^?(\\[_.…][^?]*+)");
    private static final Pattern WORTH = Pattern.compile(" (?:\\(\\d{1,2} marks?\\)|\\[\\d{1,2}(?: marks?)?])$");
    private static final Pattern NUMBERED = Pattern.compile("(\\d{1,6})[.)] (.+)");

    /** Returns the lines that are not blank. An answer that stood beside its question, or in a key, now follows it. */
    static List<QuizLine> allOf(String text) {
        List<QuizLine> found = new ArrayList<>();
        Lines lines = new Lines(text, 1);
        while (lines.hasNext() && found.size() <= 4 * QuestionCollector.MOST_QUESTIONS) {
            int number = lines.number();
            String line = lines.next().strip();
            if (!line.isEmpty()) {
                found.add(new QuizLine(
                        number,
                        WORTH.matcher(FileText.clean(line)).replaceFirst(""),
                        DIVIDED.matcher(line).find()));
            }
        }
        int key = Iterables.indexOf(
                found, line -> LetteredQuiz.KEY_HEADING.matcher(line.text).matches());
        List<QuizLine> keyed = key > 0 ? keyed(found.subList(0, key), found.subList(key + 1, found.size())) : List.of();
        if (!keyed.isEmpty()) {
            return keyed;
        }
        List<QuizLine> parted = found.stream().flatMap(QuizLine::parted).toList();
        // With a comma after every question mark, the rest may be more of the question and then its answer.
        boolean rows = found.stream().allMatch(line -> line.text.lastIndexOf(", ") > line.text.indexOf('?'));
        return !rows && (parted.size() - found.size()) * 3 > found.size() * 2 ? parted : found;
    }

    boolean asks() {
        return text.endsWith("?") || text.contains("___");
    }

    /** Returns whether it has the number after that of a line above, and so is the next question. */
    boolean follows(QuizLine above) {
        Matcher own = NUMBERED.matcher(text);
        Matcher before = NUMBERED.matcher(above.text);
        return own.matches()
                && before.matches()
                && Integer.parseInt(own.group(1)) == Integer.parseInt(before.group(1)) + 1;
    }

    Optional<String> labelled() {
        return Stream.of(A, LetteredQuiz.ANSWER)
                .map(label -> label.matcher(text))
                .filter(Matcher::matches)
                .map(label -> label.group(1))
                .findFirst();
    }

    private Stream<QuizLine> parted() {
        Matcher both = ANSWERED.matcher(text);
        return divided || !both.matches() ? Stream.of(this) : pair(both.group(1), both.group(2));
    }

    private Stream<QuizLine> pair(String question, String answer) {
        return Stream.of(new QuizLine(number, question, false), new QuizLine(number, "A: " + answer, false));
    }

    /** Returns nothing unless the questions and the key are numbered alike, since any slip would mismatch them. */
    private static List<QuizLine> keyed(List<QuizLine> above, List<QuizLine> key) {
        int first = Math.max(0, above.size() - key.size());
        List<QuizLine> pairs = new ArrayList<>(above.subList(0, first));
        for (int at = 0; at < key.size() && first + at < above.size(); at++) {
            QuizLine line = above.get(first + at);
            Matcher question = NUMBERED.matcher(line.text);
            Matcher answer = NUMBERED.matcher(key.get(at).text);
            if (!question.matches() || !answer.matches() || !question.group(1).equals(answer.group(1))) {
                return List.of();
            }
            line.pair(line.text, answer.group(2)).forEach(pairs::add);
        }
        return key.isEmpty() || key.size() > above.size() ? List.of() : pairs;
    }
}
