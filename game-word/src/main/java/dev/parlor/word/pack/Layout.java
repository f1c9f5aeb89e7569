package dev.parlor.word.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Which columns make a card, counted from 0.
 *
 * @param choices columns of options, among which the first answer column picks
 * @param wrong columns of wrong options
 * @param byPosition whether an answer of 2 means the second choice, even where another choice reads "2"
 * @param title a tag for every card, or empty
 */
record Layout(
        int question,
        List<Integer> answers,
        List<Integer> choices,
        List<Integer> wrong,
        List<Integer> tags,
        boolean byPosition,
        String title) {

    static Layout plain(int question, int answer, List<Integer> tags) {
        return new Layout(question, List.of(answer), List.of(), List.of(), tags, false, "");
    }

    Layout titled(String title) {
        return new Layout(question, answers, choices, wrong, tags, byPosition, title);
    }

    /** Settles from the rows whether answers give a choice's position or its text. */
    Layout fittedTo(List<Row> rows, Deck deck) {
        int lead = 0;
        List<Row> doubtful = new ArrayList<>();
        for (Row row : choices.isEmpty() ? List.<Row>of() : rows) {
            List<String> placed = Answers.atPositions(row.cell(answers.get(0)), options(row));
            List<String> named = Answers.withText(row.cell(answers.get(0)), options(row));
            lead += (placed.isEmpty() ? 0 : 1) - (named.isEmpty() ? 0 : 1);
            if (!placed.isEmpty() && !named.isEmpty() && !placed.equals(named)) {
                doubtful.add(row);
            }
        }
        if (lead == 0 && !byPosition && !doubtful.isEmpty()) {
            String key = doubtful.get(0).cell(answers.get(0));
            deck.note(
                    doubtful.get(0).line(),
                    Text.quote(key)
                            + " is read as the right choice's text, and so are the answers below. If they give its place, write "
                            + (Character.isDigit(key.charAt(0)) ? "letters" : "numbers") + " instead.");
        }
        return new Layout(question, answers, choices, wrong, tags, lead > 0 || (byPosition && lead == 0), title);
    }

    List<Integer> columns() {
        return Stream.of(List.of(question), answers, choices, wrong, tags)
                .flatMap(List::stream)
                .toList();
    }

    boolean isBlank(Row row) {
        return row.cell(question).isEmpty()
                && answers.stream().allMatch(c -> row.cell(c).isEmpty());
    }

    void read(Row row, Deck deck) {
        if (row.hasError(question) || answers.stream().anyMatch(row::hasError)) {
            deck.skip(row.line(), "a cell holds a spreadsheet's error");
            return;
        }
        List<String> options = options(row);
        List<String> right = new ArrayList<>();
        String key = row.cell(answers.get(0));
        if (options.stream().anyMatch(option -> !option.isEmpty()) && !key.isEmpty()) {
            List<String> placed = Answers.atPositions(key, options);
            List<String> named = Answers.withText(key, options);
            right.addAll(named.isEmpty() || (byPosition && !placed.isEmpty()) ? placed : named);
            if (right.isEmpty()) {
                deck.skip(row.line(), "its answer, " + Text.quote(key) + ", is not one of its choices");
                return;
            }
        } else {
            List<String> distractors =
                    listed(row, wrong).stream().filter(text -> !text.isEmpty()).toList();
            for (String cell : row.cells(answers)) {
                right.addAll(distractors.isEmpty() ? Answers.accepted(cell) : List.of(cell));
            }
            options = distractors.isEmpty() ? List.of() : Answers.mixed(right, distractors);
        }
        List<String> labels = new ArrayList<>(List.of(title));
        row.cells(tags).forEach(cell -> labels.addAll(Answers.list(cell)));
        deck.add(row.line(), row.cell(question), right, options, labels);
    }

    private List<String> options(Row row) {
        return listed(row, choices);
    }

    private static List<String> listed(Row row, List<Integer> columns) {
        return columns.size() == 1 ? Answers.list(row.cell(columns.get(0))) : row.cells(columns);
    }
}
