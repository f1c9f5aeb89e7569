package dev.parlor.engine.match;

import static java.util.stream.Collectors.groupingBy;

import dev.parlor.api.Question;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A question that stands twice in a set, as a word with two meanings does, takes either answer in every game. */
final class Repeats {
    /** So that a set which repeats one question endlessly does not take quadratic time. */
    private static final int MOST = 20;

    private Repeats() {}

    /** Each row keeps its place, and its own answer as the one that is shown. */
    static List<Question> takingEitherAnswer(List<Question> rows) {
        Map<List<Object>, List<Question>> alike =
                rows.stream().filter(Repeats::isTyped).collect(groupingBy(Repeats::look));
        return rows.stream()
                .map(row -> isTyped(row) ? withAnswersOf(row, alike.getOrDefault(look(row), List.of())) : row)
                .toList();
    }

    private static Question withAnswersOf(Question row, List<Question> alike) {
        return alike.size() < 2
                ? row
                : row.withAnswers(Stream.concat(Stream.of(row), alike.stream().limit(MOST))
                        .flatMap(each -> each.answers().stream())
                        .distinct()
                        .toList());
    }

    private static boolean isTyped(Question row) {
        return !row.text().isEmpty() && row.choices().isEmpty();
    }

    /** Under another tag the same words may ask for another language. */
    private static List<Object> look(Question row) {
        return List.of(row.text(), row.picture(), row.tags(), row.expected().kind());
    }
}
