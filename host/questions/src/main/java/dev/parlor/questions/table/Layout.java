package dev.parlor.questions.table;

import dev.parlor.questions.read.Answers;
import dev.parlor.questions.read.Keys;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Which columns make a question, counted from 0.
 *
 * @param choices columns of options, among which the first answer column picks
 * @param wrong columns of wrong options
 * @param extras the column of the picture, the explanation, the time limit and the type, where there is one
 * @param hint how the header suggests that answers name their choices
 * @param title a tag for every question, or empty
 */
public record Layout(
        int question,
        List<Integer> answers,
        List<Integer> choices,
        List<Integer> wrong,
        List<Integer> tags,
        Map<Heading.Role, Integer> extras,
        Keys.Hint hint,
        String title) {

    /** Where the table lists words alone, or its pictures ask. */
    static final int NO_QUESTION = -1;

    static Layout plain(int question, int answer, List<Integer> tags, Map<Heading.Role, Integer> extras) {
        return new Layout(question, List.of(answer), List.of(), List.of(), tags, extras, Keys.Hint.TEXT, "");
    }

    Layout titled(String name) {
        return new Layout(question, answers, choices, wrong, tags, extras, hint, name);
    }

    /** Returns it for a table in which the right answer is not among the options, but beside them. */
    Layout withChoicesWrong() {
        return new Layout(
                question,
                answers,
                List.of(),
                Stream.concat(wrong.stream(), choices.stream()).toList(),
                tags,
                extras,
                hint,
                title);
    }

    List<Integer> columns() {
        return Stream.of(List.of(question), answers, choices, wrong, tags, extras.values())
                .flatMap(Collection::stream)
                .toList();
    }

    boolean isBlank(Row row) {
        return row.cell(question).isEmpty()
                && answers.stream().allMatch(c -> row.cell(c).isEmpty());
    }

    String extra(Row row, Heading.Role role) {
        return row.cell(extras.getOrDefault(role, -1));
    }

    Keys.Keyed keyed(Row row) {
        return new Keys.Keyed(row.line(), row.cell(answers.get(0)), listed(row, choices));
    }

    static List<String> listed(Row row, List<Integer> columns) {
        return columns.size() == 1 ? Answers.list(row.cell(columns.get(0))) : row.cells(columns);
    }
}
