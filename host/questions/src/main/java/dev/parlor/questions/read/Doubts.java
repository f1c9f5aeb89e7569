package dev.parlor.questions.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Counts the rows that look misread, whatever the format, so that a reading with many of them is refused. */
final class Doubts {

    private static final Pattern LABEL = Pattern.compile("\\(?[a-h]\\)|[a-hA-H][.)]");
    private static final Pattern NAME =
            Pattern.compile("(?i)(?:correct )?(?:answer|question|antwort|réponse|respuesta|cevap)[:.]?");
    private static final Pattern LABELLED =
            Pattern.compile("(?i)(?:wrong|right|(?:in)?correct|answer|ans) ?:.*|[aA][.)] .* [bB][.)] .*");
    private static final Pattern MARKUP = Pattern.compile(
            "(?i)<(\\w{1,8})\\b[^<>]{0,200}+>[^<]{1,500}+</\\1>|\\S<br ?/?>|\\w&nbsp;|\\{\\{c\\d|\\\\(?:frac|sqrt)\\{|^\\{?\\d*:[A-Z]{2,}:|\\{[=~]");

    /** The skips that say that a line was not understood, and not that it is known to be no question. */
    private static final Pattern UNREAD = Pattern.compile(
            "skip\\.(no(Question|Answer|Choices|Braces|Key)|not(AChoice|AQuestion)|unmarked|tooManyCells|quotes)");

    private static final Pattern BARE_LABEL = Pattern.compile("[A-HQ]|(?i:correct|answer|question)");
    /** What is left of 7 + __ = 10 where the equals sign was taken to part it from its answer. */
    private static final Pattern HALF_A_SUM =
            Pattern.compile("(?=.*(?:[-+−×*÷] ?[_□]|[_□] ?[-+−×*÷]))[-+−×*÷_□\\d .,()]++");

    private static final Pattern LISTED = Pattern.compile("(\\d{1,3})[.)] \\p{L}.*");
    /** What a spreadsheet makes of 1/2. */
    private static final Pattern DATE = Pattern.compile(
            "0\\d(?:-|\\. )\\p{L}{3,4}\\.?|(?:[1-9]|1[0-2])-(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)");

    private static final Pattern ASKS_FOR_DATE = Pattern.compile("(?i)\\b(?:when|date)\\b|day\\b");

    /** 1.375 is a thousand times as much in Berlin as in London. */
    private static final Pattern EITHER_SIZE = Pattern.compile("[-−]?[1-9]\\d{0,2}[.,]\\d{3}(?: ?\\D{1,4})?");

    private static final Pattern WRITTEN_WITH_COMMAS =
            Pattern.compile("(?<![\\d,(])\\d++,\\d{1,2}(?![\\d,)])|[1-9]\\.\\d00(?!\\d)");

    private static final int FEWEST_SKIPS = 4;

    private final List<Problem> odd = new ArrayList<>();
    private int unread;
    private int named;
    private boolean commas;
    private Optional<Problem> eitherSize = Optional.empty();
    private int listed = -1;
    private final Set<String> labels = new HashSet<>();

    void look(int line, String question, String answer) {
        // One "answer" may be a word to learn.
        named += NAME.matcher(answer).matches() ? 1 : 0;
        Matcher number = LISTED.matcher(answer);
        int before = listed;
        listed = number.matches() ? Integer.parseInt(number.group(1)) : -1;
        if ((LABEL.matcher(question).matches() && answer.length() > 1)
                || (BARE_LABEL.matcher(question).matches() && !labels.add(question))) {
            odd.add(Problem.of("odd.label", FileText.quote(question)).at(line));
        } else if (LABELLED.matcher(answer).matches()
                || (before > 0 && listed == before + 1)
                || (named > 1 && NAME.matcher(answer).matches())) {
            odd.add(Problem.of("odd.labelled", FileText.quote(answer)).at(line));
        } else if (question.length() < 100 && HALF_A_SUM.matcher(question).matches()) {
            odd.add(Problem.of("odd.sum", FileText.quote(question)).at(line));
        } else if (DATE.matcher(answer).matches()
                && !ASKS_FOR_DATE.matcher(question).find()) {
            odd.add(Problem.of("odd.date", FileText.quote(answer)).at(line));
        } else if (MARKUP.matcher(answer).find()) {
            odd.add(Problem.of("odd.markup", FileText.quote(answer)).at(line));
        }
    }

    void lookAtNumber(String question, String answer) {
        commas = commas || WRITTEN_WITH_COMMAS.matcher(question + " " + answer).find();
        if (eitherSize.isEmpty() && EITHER_SIZE.matcher(answer).matches()) {
            eitherSize = Optional.of(Problem.of("number.eitherSize", FileText.quote(answer)));
        }
    }

    void expectDecimalCommas() {
        commas = true;
    }

    void skipped(String cause) {
        unread += UNREAD.matcher(cause).matches() ? 1 : 0;
    }

    /** Where a person has said how a table is divided, its odd rows are only pointed out. */
    void settle(QuestionCollector deck, int questions, Dialect dialect) {
        boolean told = dialect.isTable();
        if (commas
                && eitherSize.isPresent()
                && dialect.get(Dialect.Setting.LANGUAGE).isEmpty()) {
            throw deck.refuse(eitherSize.get().helpedBy(Dialect.Setting.LANGUAGE));
        }
        if (!told && questions > 0 && odd.size() * 3 >= questions && (odd.size() > 1 || questions == 1)) {
            throw deck.refuse(Problem.of("file.odd", odd.size(), questions, deck.placed(odd.get(0)))
                    .helpedBy(Dialect.Setting.COLUMNS));
        }
        if (!told && questions > 0 && unread >= FEWEST_SKIPS && unread > questions) {
            throw deck.refuse(Problem.of("file.mostSkipped", unread, questions, deck.firstSkip())
                    .helpedBy(Dialect.Setting.COLUMNS));
        }
        odd.forEach(deck::note);
    }
}
