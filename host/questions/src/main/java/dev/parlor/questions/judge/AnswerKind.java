package dev.parlor.questions.judge;

import com.google.common.collect.ImmutableList;
import dev.parlor.api.Answer;
import dev.parlor.api.Question;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
