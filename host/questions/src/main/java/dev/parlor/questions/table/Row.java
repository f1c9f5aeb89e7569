package dev.parlor.questions.table;

import dev.parlor.questions.read.FileText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One row of a table.
 *
 * @param cells clean text, up to the last cell that has any
 * @param written every cell as the file has it, empty ones included
 * @param pictures the names of those that lie on it in a workbook, by their column
 * @param numbers the columns in which a workbook holds a number
 */
public record Row(
        int line, List<String> cells, List<String> written, Map<Integer, String> pictures, Set<Integer> numbers) {
    private static final Set<String> ERRORS =
            Set.of("#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!", "#NV", "#WERT!");

    private static final Pattern NUMBER = Pattern.compile("[-+#]?\\d[\\d.,]*+\\)?");

    /** Returns those that fill two cells or more, as a title does not. */
    public static List<Row> pairs(List<Row> rows) {
        return rows.stream().filter(row -> row.filled().size() > 1).toList();
    }

    /** Returns a column's cells that are not empty. */
    public static List<String> column(List<Row> rows, int column) {
        return rows.stream()
                .map(row -> row.cell(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    public static boolean areNumbers(List<Row> rows, int column) {
        return rows.stream().allMatch(row -> NUMBER.matcher(row.cell(column)).matches());
    }

    /** Whether a column only numbers the rows, perhaps afresh in each part. */
    static boolean areCounted(List<Row> rows, int column, boolean fromOne) {
        int last = -1;
        for (String cell : column(rows, column)) {
            int number = FileText.number(cell.replaceAll("[#.)]", ""));
            if (number < 0
                    || (last < 0 && number > 1 && fromOne)
                    || (last >= 0 && number != last + 1 && (number != 1 || last < 3))) {
                return false;
            }
            last = number;
        }
        return last >= 0;
    }

    public static Row of(int line, List<String> written) {
        List<String> cells = new ArrayList<>(written.size());
        for (String each : written) {
            String cell = FileText.clean(each);
            // ="007" is how an export stops a spreadsheet from dropping the zeros.
            boolean guarded = cell.startsWith("=\"") && cell.indexOf('"', 2) == cell.length() - 1;
            cells.add(guarded ? cell.substring(2, cell.length() - 1).strip() : cell);
        }
        int end = cells.size();
        while (end > 0 && cells.get(end - 1).isEmpty()) {
            end--;
        }
        return new Row(line, List.copyOf(cells.subList(0, end)), written, Map.of(), Set.of());
    }

    public Row inWorkbook(Map<Integer, String> found, Set<Integer> numeric) {
        return new Row(line, cells, written, found, numeric);
    }

    public int width() {
        return written.size();
    }

    /** Returns a cell with its line breaks. */
    public String written(int column) {
        return !cell(column).isEmpty()
                        && column < written.size()
                        && written.get(column).lines().count() > 1
                ? written.get(column)
                : cell(column);
    }

    public String cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    /** Returns the first cell that is not empty. */
    public String first() {
        return cell(filled().get(0));
    }

    public List<String> cells(List<Integer> columns) {
        return columns.stream().map(this::cell).toList();
    }

    public List<Integer> filled() {
        return IntStream.range(0, cells.size())
                .filter(column -> !cells.get(column).isEmpty())
                .boxed()
                .toList();
    }

    public boolean hasError(int column) {
        return ERRORS.contains(cell(column));
    }
}
