package dev.parlor.questions.table;

import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Problem;
import dev.parlor.questions.read.QuestionCollector;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The {@code --columns} flag: a question's column and an answer's, each a number from 1 or a name. */
public record ColumnsFlag(String question, String answer) {
    public static ColumnsFlag parse(String flag, QuestionCollector deck) {
        List<String> parts =
                FileText.split(flag, ",", 3).stream().map(FileText::clean).toList();
        if (parts.size() != 2
                || parts.contains("")
                || parts.stream().anyMatch(part -> FileText.number(part) == 0)
                || parts.get(0).equalsIgnoreCase(parts.get(1))) {
            throw deck.refuse(Problem.of("columns.bad", FileText.quote(flag)).helpedBy(Dialect.Setting.COLUMNS, "1,2"));
        }
        return new ColumnsFlag(parts.get(0), parts.get(1));
    }

    boolean hasNames() {
        return FileText.number(question) < 0 || FileText.number(answer) < 0;
    }

    /** Returns the two columns, counted from 0, if this row has the names. */
    Optional<List<Integer>> in(Row names) {
        List<Integer> both = List.of(find(question, names), find(answer, names));
        return both.contains(-1) || both.get(0).equals(both.get(1)) ? Optional.empty() : Optional.of(both);
    }

    /** As {@link #in}, but refuses columns that a table of this width lacks. */
    public List<Integer> require(Row names, int width, QuestionCollector deck) {
        Optional<List<Integer>> found = in(names).filter(both -> Collections.max(both) < width);
        if (found.isEmpty()) {
            String all = describe(names, IntStream.range(0, width).boxed().toList());
            throw deck.refuse(Problem.of("columns.missing", FileText.quote(question + "," + answer), all)
                    .helpedBy(Dialect.Setting.COLUMNS));
        }
        return found.get();
    }

    static String describe(Row row, List<Integer> columns) {
        List<String> shown = columns.stream()
                .limit(8)
                .map(c -> (c + 1) + (row.cell(c).isEmpty() ? "" : " " + FileText.quote(row.cell(c))))
                .toList();
        return String.join(", ", shown) + (columns.size() > shown.size() ? ", ..." : "");
    }

    private static int find(String wanted, Row names) {
        if (FileText.number(wanted) > 0) {
            return FileText.number(wanted) - 1;
        }
        String name = FileText.fold(wanted);
        List<String> cells = names.cells().stream()
                .map(cell -> cell.length() > 200 ? "" : FileText.fold(cell))
                .toList();
        return cells.indexOf(name);
    }
}
