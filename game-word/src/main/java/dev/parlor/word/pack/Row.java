package dev.parlor.word.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One row of a table.
 *
 * @param cells clean text, up to the last cell that has any
 * @param width how many cells were written, empty ones included
 */
record Row(int line, List<String> cells, int width) {
    private static final Set<String> ERRORS =
            Set.of("#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!", "#NV", "#WERT!");

    private static final Pattern NUMBER = Pattern.compile("[-+#]?\\d[\\d.,]*+\\)?");

    static boolean areNumbers(List<Row> rows, int column) {
        return rows.stream().allMatch(row -> NUMBER.matcher(row.cell(column)).matches());
    }

    static Row of(int line, List<String> written) {
        List<String> cells = new ArrayList<>(written.size());
        for (String each : written) {
            String cell = Text.clean(each);
            // ="007" is how an export stops a spreadsheet from dropping the zeros.
            boolean guarded = cell.startsWith("=\"") && cell.indexOf('"', 2) == cell.length() - 1;
            cells.add(guarded ? cell.substring(2, cell.length() - 1).strip() : cell);
        }
        int end = cells.size();
        while (end > 0 && cells.get(end - 1).isEmpty()) {
            end--;
        }
        return new Row(line, List.copyOf(cells.subList(0, end)), written.size());
    }

    String cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    List<String> cells(List<Integer> columns) {
        return columns.stream().map(this::cell).toList();
    }

    List<Integer> filled() {
        return IntStream.range(0, cells.size())
                .filter(column -> !cells.get(column).isEmpty())
                .boxed()
                .toList();
    }

    boolean hasError(int column) {
        return ERRORS.contains(cell(column));
    }
}
