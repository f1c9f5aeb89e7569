package dev.parlor.math;

import dev.parlor.api.Answer;
import dev.parlor.api.Question;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.api.Verdict;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One question of a topic, with its working, its pictures and the replies that show a usual mistake. */
final class Problem {
    private Question question;
    private final Object answer;
    private final Map<String, Text> slips = new LinkedHashMap<>();
    private Optional<Figure> teaching = Optional.empty();
    private Optional<Figure> given = Optional.empty();

    private Problem(Question question, Object answer) {
        this.question = question;
        this.answer = answer;
    }

    static Problem whole(Text words, int answer) {
        return new Problem(Question.of(words, Answer.number(answer)), answer);
    }

    static Problem decimal(Text words, BigDecimal answer) {
        return new Problem(Question.of(words, Answer.quantity(answer.toPlainString())), answer);
    }

    /** Any fraction of the same value is right. */
    static Problem fraction(Text words, int top, int bottom) {
        String answer = Sums.fraction(top, bottom);
        return new Problem(Question.of(words, Answer.quantity(answer).with(Answer.Rule.ANY_FORM)), answer);
    }

    /** Only these very forms are right. The answer is shown as it is given. */
    static Problem written(Text words, Object answer, String... forms) {
        return new Problem(Question.of(words, Answer.quantity(forms)), answer);
    }

    /** These times of day are right, also with am or pm. */
    static Problem clock(Text words, Object answer, String... times) {
        return new Problem(Question.of(words, Answer.quantity(times).with(Answer.Rule.ANY_FORM)), answer);
    }

    static Problem choice(Text words, Object answer, List<?> choices) {
        return new Problem(Question.of(words, Answer.symbols(answer.toString())).withChoices(strings(choices)), answer);
    }

    static Problem order(List<?> ascending) {
        return new Problem(
                Question.of(Sums.ask("order"), Answer.of(Answer.Kind.ORDER, strings(ascending))), Sums.list(ascending));
    }

    /** Keeps the choices as they were given. */
    Problem inOrder() {
        question = question.inOrder();
        return this;
    }

    Problem because(String idea, Text... steps) {
        return because(Text.of("how." + idea), List.of(steps));
    }

    Problem because(Text idea, List<Text> steps) {
        return because(Sums.working(idea, steps));
    }

    Problem because(Text working) {
        question = question.withExplanation(working);
        return this;
    }

    /** Names the mistake that leads to a reply. Of two that lead to the same, the first counts. */
    Problem unless(Object reply, String slip) {
        slips.putIfAbsent(plain(reply.toString()), Text.of("slip." + slip));
        return this;
    }

    /** Sets the picture that is part of the question. */
    Problem showing(Figure figure) {
        given = Optional.of(figure);
        question = question.withPicture(figure.picture(), figure.words());
        return this;
    }

    /** Sets a picture that goes with the working, and may give the answer away. */
    Problem taughtBy(Figure figure) {
        teaching = Optional.of(figure);
        return this;
    }

    Question question() {
        return question;
    }

    /** Returns the answer as a term of a text. */
    Object answer() {
        return answer;
    }

    /** Returns the picture that goes with the working: one that teaches, or else the question's own. */
    Screen figure() {
        return teaching.or(() -> given).map(Figure::screen).orElse(Screen.empty());
    }

    Collection<Text> slips() {
        return slips.values();
    }

    /** Returns the words for the usual mistake that a wrong reply shows, if it shows one. */
    Optional<Text> slip(Verdict.Kind kind, String reply) {
        return kind == Verdict.Kind.OTHER_FORM
                ? Optional.of(Text.of("slip.form"))
                : Optional.ofNullable(slips.get(plain(reply)));
    }

    /** Drops a currency's sign, and the zeros that make no difference. */
    private static String plain(String reply) {
        String bare = reply.replaceAll("[\\p{Sc}\\s]", "").replaceFirst("^0+(?=[\\d.])", "");
        return bare.contains(".") ? bare.replaceFirst("\\.?0*$", "") : bare;
    }

    private static List<String> strings(List<?> items) {
        return items.stream().map(Object::toString).toList();
    }
}
