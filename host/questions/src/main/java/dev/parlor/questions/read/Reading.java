package dev.parlor.questions.read;

import dev.parlor.api.Answer;
import dev.parlor.api.Question;
import dev.parlor.questions.judge.AnswerKind;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/**
 * A file's questions, and each row that was skipped and each guess that was made, in the file's order.
 *
 * @param title that of the set which it was exported from, or empty
 * @param language the tag of that set's, or empty
 */
public record Reading(List<Question> questions, List<Remark> remarks, String title, String language) {

    public static final Reading NONE = new Reading(List.of(), List.of(), "", "");

    /** Returns it with the numbers that a program wrote as a language writes them. */
    public Reading inLanguage(String tag) {
        Locale locale = Locale.forLanguageTag(tag.strip().replace('_', '-'));
        boolean comma =
                !tag.isBlank() && DecimalFormatSymbols.getInstance(locale).getDecimalSeparator() == ',';
        return comma
                ? new Reading(questions.stream().map(Reading::withComma).toList(), remarks, title, language)
                : this;
    }

    private static Question withComma(Question question) {
        UnaryOperator<String> turned =
                number -> number.replaceAll("(?<=\\d),(?=\\d)", "").replaceAll("(?<=\\d)\\.(?=\\d)", ",");
        return question.expected().has(Answer.Rule.POINTED)
                ? question.withAnswer(AnswerKind.of(question)
                        .answer(question.answers().stream().map(turned).toList()))
                : question;
    }
}
