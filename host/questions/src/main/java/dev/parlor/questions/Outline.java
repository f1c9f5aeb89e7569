package dev.parlor.questions;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import dev.parlor.questions.read.Format;
import dev.parlor.questions.read.Source;
import dev.parlor.questions.separated.SeparatedText;
import dev.parlor.questions.spelling.SpellingList;
import dev.parlor.questions.table.Row;
import dev.parlor.questions.xlsx.Workbook;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What a person can pick to settle how a file is read.
 *
 * @param sheets the names of a workbook's sheets
 * @param columns the first cells of each column of a table
 * @param text whether it has an encoding
 */
public record Outline(List<String> sheets, List<List<String>> columns, boolean text) {
    public static final Outline NONE = new Outline(List.of(), List.of(), false);

    private static final int ROWS = 10;
    private static final int CELLS = 3;
    private static final int MOST_COLUMNS = 60;

    /** The plain source is the same file without any settings. */
    static Outline of(Source source, Source plain, Format format) {
        if (format instanceof Workbook) {
            Map<String, Iterator<Row>> sheets = Workbook.rows(source);
            return new Outline(
                    List.copyOf(Workbook.rows(plain).keySet()),
                    sheets.size() == 1 ? columns(sheets.values().iterator().next()) : List.of(),
                    false);
        }
        boolean table = format instanceof SeparatedText || format instanceof SpellingList;
        return new Outline(
                List.of(),
                table ? columns(SeparatedText.rowsOrLines(source)) : List.of(),
                source.zip().isEmpty());
    }

    /** A title above the table is left out. */
    private static List<List<String>> columns(Iterator<Row> all) {
        List<Row> rows = ImmutableList.copyOf(Iterators.limit(all, ROWS));
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        return IntStream.range(0, Math.min(width, MOST_COLUMNS))
                .mapToObj(column -> Row.column(Row.pairs(rows), column).stream()
                        .limit(CELLS)
                        .toList())
                .toList();
    }
}
