package dev.parlor.questions.judge;

import com.google.common.collect.ImmutableList;
import dev.parlor.api.Answer;
import dev.parlor.api.Question;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The kinds of answer that a set can have, as its editor offers them and its file and the store name them. */
public enum AnswerKind {
    WORDS(Answer.Kind.WORDS),
    WORDS_IN_CASE(Answer.Kind.WORDS, Answer.Rule.CAPITALS),
    SPELLING(Answer.Kind.SPELLING),
    QUANTITY(Answer.Kind.QUANTITY),
    EQUAL_VALUE(Answer.Kind.QUANTITY, Answer.Rule.ANY_FORM),
    SYMBOLS(Answer.Kind.SYMBOLS),
    SYMBOLS_IN_CASE(Answer.Kind.SYMBOLS, Answer.Rule.CAPITALS),
    CHOICE(Answer.Kind.WORDS),
    ALL(Answer.Kind.ALL),
    ORDER(Answer.Kind.ORDER);

    private static final Pattern ALGEBRA =
            Pattern.compile("(?i)simplif|expand|factori|express|terms|vereinfach|rédui|développ|sadeleş");

    private static final Pattern RATIO = Pattern.compile(
            "(?iu)\\b(?:ratios?\\b|scale|simplest|simplif|verhältnis|maßstab|kürze|rapport|échelle|razón|escala|oran|ölçe)",
            Pattern.UNICODE_CHARACTER_CLASS);

    private final Answer.Kind kind;
    private final ImmutableList<Answer.Rule> rules;

    AnswerKind(Answer.Kind kind, Answer.Rule... rules) {
        this.kind = kind;
        this.rules = ImmutableList.copyOf(rules);
    }

    public static Optional<AnswerKind> withId(String id) {
        return Stream.of(values()).filter(kind -> kind.id().equals(id)).findFirst();
    }

    public static AnswerKind of(Question question) {
        Answer answer = question.expected();
        return !question.choices().isEmpty() && !answer.kind().isList()
                ? CHOICE
                : Stream.of(values())
                        .filter(each -> each != CHOICE
                                && each.kind == answer.kind()
                                && each.rules.stream().allMatch(answer::has))
                        .reduce((plain, ruled) -> ruled)
                        .orElse(QUANTITY);
    }

    /** Settles the kind of a typed answer by its looks. The question tells a variable from a unit, and a ratio from a time. */
    public static AnswerKind guess(String question, boolean wordAlone, List<String> accepted) {
        if (wordAlone) {
            return SPELLING;
        }
        String answer = accepted.get(0);
        String letter = answer.matches("-?\\d+[a-zA-Z]") ? answer.substring(answer.length() - 1) : "";
        boolean variable = !letter.isEmpty()
                && (ALGEBRA.matcher(question).find()
                        || Pattern.compile("(?<![\\w'’])(?<!\\d )" + letter + " ?[-+×*=]|[-+×*] ?" + letter + "\\b")
                                .matcher(question)
                                .find());
        boolean ratio =
                answer.matches("\\d+ ?: ?\\d+") && RATIO.matcher(question).find();
        if (!variable
                && !ratio
                && Quantity.written(answer, false)
                        .or(() -> Quantity.written(answer, true))
                        .isPresent()) {
            return QUANTITY;
        }
        if (!Symbols.isFormula(answer) && !(accepted.size() == 1 && answer.matches("[\\p{L}\\d]+ ?/ ?[\\p{L}\\d]+"))) {
            return WORDS;
        }
        // Where both cases stand side by side and make no word, as in Ca(OH)2, they differ in meaning.
        return answer.matches("(?!.*\\p{Ll}{3})(?=.*\\p{Lu}).*\\p{Ll}.*") ? SYMBOLS_IN_CASE : SYMBOLS;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean hasChoices() {
        return this == CHOICE || kind.isList();
    }

    public AnswerKind inCase() {
        return this == WORDS ? WORDS_IN_CASE : this == SYMBOLS ? SYMBOLS_IN_CASE : this;
    }

    public Answer answer(List<String> accepted) {
        Answer answer = Answer.of(kind, accepted);
        for (Answer.Rule rule : rules) {
            answer = answer.with(rule);
        }
        return answer;
    }
}
