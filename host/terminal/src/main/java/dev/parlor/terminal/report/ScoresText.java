package dev.parlor.terminal.report;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.parlor.core.scores.ScoreTable;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.TextColumns;
import dev.parlor.wording.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Score tables as lines. */
public final class ScoresText {
    private static final int LONGEST_HEADING = 200;

    private ScoresText() {}

    public static List<String> lines(List<ScoreTable> tables, Map<Long, String> namesakes, Language reader) {
        List<String> lines = new ArrayList<>();
        Multiset<String> headings = HashMultiset.create(Lists.transform(tables, table -> heading(table, reader)));
        for (ScoreTable table : tables) {
            List<List<String>> rows = new ArrayList<>();
            int place = 1;
            for (ScoreTable.Best best : table.bests()) {
                place = best.score() == table.bests().get(place - 1).score() ? place : rows.size() + 1;
                rows.add(List.of(
                        "  " + place,
                        best.name(namesakes),
                        reader.number(best.score()),
                        best.date().toString()));
            }
            lines.add("");
            String heading = heading(table, reader);
            if (!table.category().daily().isEmpty() && headings.count(heading) > 1) {
                // Each language may give a daily other options.
                heading += " " + table.category().label();
            }
            lines.add(SafeText.cut(heading.strip(), LONGEST_HEADING));
            lines.addAll(TextColumns.align(rows));
        }
        return lines.isEmpty() ? List.of(reader.words("scores.none")) : lines.subList(1, lines.size());
    }

    private static String heading(ScoreTable table, Language reader) {
        return table.category().name() + " " + reader.words(table.category().detail());
    }
}
