package dev.parlor.word.pack;

import java.util.List;
import java.util.regex.Pattern;

/** Judges a table's first row where its names do not prove it a header. Each guess is reported. */
final class FirstRow {
    private static final Pattern TITLE = Pattern.compile("\\p{Lu}\\p{L}++ \\d{1,2}\\b[^?]*+|\\p{Lu}[^?:]*+:");

    private FirstRow() {}

    static boolean isHeader(Row row, List<Row> below, Deck deck) {
        if (new Header(row).isLikely() || namesNumbers(row, below)) {
            deck.note(row.line(), "taken as the header. If it is a question, put a row Question, Answer above it.");
            return true;
        }
        if (below.size() > 2 && row.filled().stream().allMatch(column -> aloneIsCapitalised(row, below, column))) {
            deck.note(row.line(), "read as a question. If it is the header, give its names to --columns.");
        }
        return false;
    }

    private static boolean namesNumbers(Row row, List<Row> below) {
        return below.size() > 2
                && row.cells().stream().noneMatch(cell -> cell.matches("(?s).*[\\d?].*") || cell.length() > 20)
                && row.filled().stream().anyMatch(column -> Row.areNumbers(below, column));
    }

    /** Such as "Unit 3" or "Name:", with an empty row under it and nothing like it further down. */
    static boolean isTitle(Row row, List<Row> below) {
        int column = row.filled().get(0);
        return below.size() > 1
                && below.get(0).line() > row.line() + 1
                && TITLE.matcher(row.cell(column)).matches()
                && below.stream()
                        .noneMatch(other -> TITLE.matcher(other.cell(column)).matches());
    }

    private static boolean aloneIsCapitalised(Row row, List<Row> below, int column) {
        return isCapitalised(row.cell(column)) && below.stream().noneMatch(other -> isCapitalised(other.cell(column)));
    }

    private static boolean isCapitalised(String cell) {
        return !cell.isEmpty() && Character.isUpperCase(cell.charAt(0));
    }
}
