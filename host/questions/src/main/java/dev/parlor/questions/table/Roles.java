package dev.parlor.questions.table;

import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.FileRefusal;
import dev.parlor.questions.read.InSentence;
import dev.parlor.questions.read.Problem;
import dev.parlor.questions.read.QuestionCollector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Gives a table's columns their roles, from its header and the rows under it. */
record Roles(Header header, List<Row> body, QuestionCollector deck) {

    /** Lays out the two columns that a person has named. */
    List<Layout> asked(ColumnsFlag columns, List<Row> all) {
        Row widest = all.stream()
                .max(Comparator.comparingInt(row -> row.cells().size()))
                .orElseThrow();
        Row names = header.row().cells().isEmpty() ? widest : header.row();
        List<Integer> both = columns.require(names, widest.cells().size(), deck);
        return List.of(header.layout(both.get(0), both.get(1)));
    }

    /** Returns a layout for each of the tables that stand side by side. The row above their header names them. */
    List<Layout> detect(Row above) {
        List<Row> pairs = Row.pairs(body);
        Map<Integer, Integer> counts = new TreeMap<>();
        pairs.forEach(row -> row.filled().forEach(column -> counts.merge(column, 1, Integer::sum)));
        List<Integer> used = new ArrayList<>(counts.keySet());
        boolean headed = !header.row().cells().isEmpty();
        if (used.isEmpty()) {
            int words = body.isEmpty() ? 0 : body.get(0).filled().get(0);
            return List.of(header.layout(List.of()).orElse(Header.NONE.layout(Layout.NO_QUESTION, words)));
        }
        if (used.size() > 2
                && Row.areNumbers(pairs, used.get(0))
                && (Row.areCounted(pairs, used.get(0), false) || !Row.areNumbers(pairs, used.get(1)))) {
            used.remove(0);
        }
        if (used.size() > 2 && !headed) {
            used.subList(2, used.size())
                    .removeIf(column -> counts.getOrDefault(column, 0) * 2 <= counts.getOrDefault(used.get(1), 0));
        }
        Predicate<Row> inSentence = row -> InSentence.are(row.cell(used.get(0)), row.cell(used.get(1)));
        if (used.size() == 2 && !headed && pairs.stream().filter(inSentence).count() * 3 >= pairs.size() * 2L) {
            deck.aside(Problem.of("spelling.sentences").helpedBy(Dialect.Setting.COLUMNS, "1,2"));
            return List.of(Layout.plain(
                    Layout.NO_QUESTION, used.get(0), List.of(), Map.of(Heading.Role.SENTENCE, used.get(1))));
        }
        // Beside one other column, numbers are passed over only if they count the rows and are not what is taught.
        Optional<Integer> numerals = used.stream()
                .filter(column -> counts.size() == 2
                        && header.isAside(column)
                        && Row.areNumbers(pairs, column)
                        && (!Row.areCounted(pairs, column, true) || header.asksNumbers(column)))
                .filter(column -> !header.row().cell(column).matches("(?i)id|index|row|points|score|marks"))
                .findFirst();
        List<Header> tables = numerals.map(header::asking).orElse(header).tables();
        List<Layout> found = new ArrayList<>();
        for (Header table : tables) {
            Layout layout = table.layout(tables.size() > 1 ? List.of() : used)
                    .orElseThrow(() -> open(headed ? header.row() : pairs.get(0), List.copyOf(counts.keySet()), used));
            int left = Math.min(layout.question(), layout.answers().get(0));
            found.add(tables.size() > 1 ? layout.titled(above.cell(left)) : layout);
        }
        return found;
    }

    /** Lists the columns that are filled, and suggests the first two of those that may be meant. */
    private FileRefusal open(Row names, List<Integer> filled, List<Integer> used) {
        return deck.refuse(Problem.of("columns.open", ColumnsFlag.describe(names, filled))
                .helpedBy(Dialect.Setting.COLUMNS, (used.get(0) + 1) + "," + (used.get(1) + 1)));
    }
}
