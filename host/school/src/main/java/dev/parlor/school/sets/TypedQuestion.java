package dev.parlor.school.sets;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Answer;
import dev.parlor.api.Question;
import dev.parlor.api.Text;
import dev.parlor.api.data.Control;
import dev.parlor.questions.judge.AnswerKind;
import dev.parlor.questions.judge.Looks;
import dev.parlor.questions.read.Alternatives;
import dev.parlor.questions.read.Draft;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.wording.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A question as a person types it into a form, so it may be unfinished. A list has an item on each line. */
public record TypedQuestion(Map<Part, String> parts) {

    public static final TypedQuestion BLANK = new TypedQuestion(Map.of(Part.ANSWERS, "="));

    private static final Pattern NOTE = Pattern.compile("^\\([^()]*+\\) | \\([^()]*+\\)$");

    /** The store's columns have these names. */
    public enum Part {
        TEXT,
        /** Each line starts with = if it is right and with ~ if it is wrong, so choices and answers cannot disagree. */
        ANSWERS,
        /** The id of an {@link AnswerKind}, or empty for the one that its answer looks like. */
        KIND,
        TAGS,
        EXPLANATION,
        SECONDS,
        /** Not empty while its numbers are as a program wrote them. */
        POINTED;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A kind that its answer looks like counts as not chosen, so that it follows when the row is rewritten. */
    public static TypedQuestion of(Question question) {
        TypedQuestion chosen = withItsKind(question);
        TypedQuestion free = chosen.with(Part.KIND, "");
        // One that only the question's words gave must outlast their rewording.
        TypedQuestion reworded = question.text().isEmpty() ? free : free.with(Part.TEXT, "?");
        return free.right().equals(chosen.right())
                        && Stream.of(free, reworded)
                                .allMatch(row ->
                                        row.guessedKind(question.picture().isPresent()) == AnswerKind.of(question))
                ? free
                : chosen;
    }

    private static TypedQuestion withItsKind(Question question) {
        List<String> rows = question.choices().isEmpty() || question.expected().kind() == Answer.Kind.ORDER
                ? Stream.concat(question.answers().stream(), question.expected().refused().stream())
                        .toList()
                : question.choices();
        return new TypedQuestion(Map.of(
                Part.TEXT, question.text(),
                Part.ANSWERS,
                        rows.stream()
                                .map(row -> (question.answers().contains(row) ? "=" : "~") + row)
                                .collect(joining("\n")),
                Part.KIND, AnswerKind.of(question).id(),
                Part.TAGS, String.join("\n", question.tags()),
                Part.EXPLANATION, question.explanation(),
                Part.SECONDS,
                        question.timeLimit()
                                .map(limit -> "" + limit.toSeconds())
                                .orElse(""),
                Part.POINTED, question.expected().has(Answer.Rule.POINTED) ? "1" : ""));
    }

    public String get(Part part) {
        return parts.getOrDefault(part, "");
    }

    public TypedQuestion with(Part part, String text) {
        Map<Part, String> changed = new HashMap<>(parts);
        changed.put(Part.POINTED, part == Part.ANSWERS ? "" : get(Part.POINTED));
        changed.put(part, text);
        return new TypedQuestion(changed);
    }

    public boolean isBlank() {
        return rows("=~").isEmpty()
                && Stream.of(Part.TEXT, Part.TAGS, Part.EXPLANATION)
                        .map(this::get)
                        .allMatch(String::isBlank);
    }

    public Optional<AnswerKind> kind() {
        return AnswerKind.withId(get(Part.KIND));
    }

    /** Returns the kind that it has unless one is chosen. */
    public AnswerKind guessedKind(boolean pictured) {
        return Looks.kind(
                FileText.clean(get(Part.TEXT)),
                get(Part.TEXT).isBlank() && !pictured,
                right().isEmpty() ? List.of("word") : right());
    }

    public List<String> right() {
        if (hasChoices()) {
            return rows(kind().get() == AnswerKind.ORDER ? "=~" : "=");
        }
        boolean symbols = kind().filter(kind -> kind.inCase() == AnswerKind.SYMBOLS_IN_CASE)
                .isPresent();
        return rows("=").stream()
                .flatMap(row -> symbols ? Stream.of(row) : Alternatives.barred(row).stream())
                .toList();
    }

    /** Returns what there is to learn of it: its words, and the answer that is shown. */
    public List<String> fact() {
        return List.of(
                FileText.clean(get(Part.TEXT)),
                kind().filter(kind -> kind == AnswerKind.ALL || kind == AnswerKind.ORDER)
                                .isPresent()
                        ? Control.Choice.listed(right())
                        : right().stream().findFirst().orElse(""));
    }

    /** Returns its {@link #fact}, and the same with each other form of its answer that a game may ask for. */
    public List<List<String>> facts() {
        List<String> fact = fact();
        return Stream.concat(Stream.of(fact.get(1)), hasChoices() ? Stream.empty() : right().stream())
                .flatMap(answer -> Stream.of(answer, NOTE.matcher(answer).replaceAll("")))
                .distinct()
                .map(answer -> List.of(fact.get(0), answer))
                .toList();
    }

    /** Returns why it cannot be asked as it stands, or nothing. */
    public Text problem() {
        QuestionCollector deck = new QuestionCollector("");
        deck.add(draft(0));
        if (isBlank()) {
            return Text.literal("");
        }
        if (right().isEmpty()) {
            return rows("=~").isEmpty() ? Wording.text("sets.noAnswer") : Wording.text("sets.noTick");
        }
        if (hasChoices() && rows("=~").size() < 2) {
            return Wording.text("sets.oneChoice");
        }
        return Wording.joined(
                " ",
                deck.remarks().stream().map(remark -> remark.problem().text()).toArray());
    }

    public Draft draft(int place) {
        return new Draft(place, get(Part.TEXT), right())
                .wordAlone(true)
                .kind(kind())
                .choices(hasChoices() ? rows("=~") : List.of())
                .strict(rows("~"), false)
                .pointed(!get(Part.POINTED).isEmpty())
                .tags(get(Part.TAGS).lines().toList())
                .explanation(get(Part.EXPLANATION))
                .time(get(Part.SECONDS));
    }

    private boolean hasChoices() {
        return kind().filter(AnswerKind::hasChoices).isPresent();
    }

    private List<String> rows(String marks) {
        return get(Part.ANSWERS)
                .lines()
                .filter(line -> !line.isEmpty() && marks.indexOf(line.charAt(0)) >= 0)
                .map(line -> FileText.clean(line.substring(1)))
                .filter(row -> !row.isEmpty())
                .toList();
    }
}
