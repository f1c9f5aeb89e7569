package dev.parlor.engine.match;

import dev.parlor.api.Question;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The questions that stand twice in a set, as a word with two meanings does. They take either answer in every game. */
final class Repeats {
    /** So that a set which repeats one question endlessly does not make each reply slow. */
    private static final int MOST = 20;

    private final Map<List<Object>, List<Question>> alike = new HashMap<>();

    Repeats(List<Question> rows) {
        Map<List<Object>, Question> firsts = new HashMap<>();
        for (Question row : rows) {
            Question first = isReadAndTyped(row) ? firsts.putIfAbsent(look(row), row) : null;
            if (first != null) {
                alike.computeIfAbsent(look(row), any -> new ArrayList<>(List.of(first)))
                        .add(row);
            }
        }
    }

    /** Its own answer stays the one that is shown. */
    Question takingEitherAnswer(Question asked) {
        List<Question> rows = alike.isEmpty() || !isReadAndTyped(asked) ? null : alike.get(look(asked));
        return rows == null
                ? asked
                : asked.withAnswers(
                        Stream.concat(Stream.of(asked), rows.stream().limit(MOST))
                                .flatMap(row -> row.answers().stream())
                                .distinct()
                                .toList());
    }

    /** Dictations may share a sentence, since the word that is spoken tells them apart. */
    private static boolean isReadAndTyped(Question question) {
        return !question.text().isEmpty()
                && question.choices().isEmpty()
                && question.speech().isEmpty();
    }

    /** Under another tag the same words may ask for another language. */
    private static List<Object> look(Question question) {
        return List.of(
                question.text(),
                question.picture(),
                question.tags(),
                question.expected().kind());
    }
}
