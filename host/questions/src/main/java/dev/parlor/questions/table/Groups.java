package dev.parlor.questions.table;

import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Problem;
import dev.parlor.questions.read.QuestionCollector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Carries a week or a topic down its column where it is written once for each group, as in merged cells. */
final class Groups {
    private final Map<Integer, String> current = new HashMap<>();

    /** Where a name stands twice in a column, its empty cells are taken to mean none. */
    Groups(Header header, List<Row> body, QuestionCollector deck) {
        List<Row> pairs = Row.pairs(body);
        for (int column : header.groups()) {
            List<String> names = Row.column(body, column);
            if (!pairs.isEmpty()
                    && !body.get(0).cell(column).isEmpty()
                    && pairs.stream().anyMatch(row -> row.cell(column).isEmpty())
                    && Set.copyOf(names).size() == names.size()) {
                current.put(column, "");
                deck.note(
                        Problem.of("groups.filled", FileText.quote(header.row().cell(column))));
            }
        }
    }

    /** Takes the rows in their order. */
    Row filled(Row row) {
        if (current.isEmpty()) {
            return row;
        }
        List<String> cells = new ArrayList<>(row.cells());
        current.replaceAll((column, above) -> row.cell(column).isEmpty() ? above : row.cell(column));
        cells.addAll(Collections.nCopies(Math.max(0, Collections.max(current.keySet()) + 1 - cells.size()), ""));
        current.forEach(cells::set);
        return new Row(row.line(), cells, row.written(), row.pictures(), row.numbers());
    }
}
