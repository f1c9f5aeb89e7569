package dev.parlor.questions.table;

import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Problem;
import dev.parlor.questions.read.QuestionCollector;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Finds a table's header. Where its names do not prove it one, the guess is reported. */
final class HeaderSearch {
    private static final Pattern TITLE = Pattern.compile("\\p{Lu}\\p{L}++ \\d{1,2}\\b[^?]*+|\\p{Lu}[^?:]*+:");
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{M}_]{1,20}+( [\\p{L}\\p{M}]{1,20}+){0,2} ?\\d?:?");

    /** Ways in which a name may differ from all that is under it. */
    private static final List<Function<String, Object>> LOOKS = List.of(
            cell -> Character.isUpperCase(cell.charAt(0)),
            cell -> cell.equals(cell.toUpperCase(Locale.ROOT)),
            cell -> Character.UnicodeScript.of(cell.codePointAt(0)),
            cell -> cell.endsWith("?") || cell.endsWith(".") || cell.length() > 30,
            cell -> cell.matches("(?s).*([_:]|\\d)"));

    private HeaderSearch() {}

    /** Returns the header's place in a table's first rows, or -1. It reports the rows above, and drops a title. */
    static int find(List<Row> rows, Optional<ColumnsFlag> columns, QuestionCollector deck) {
        if (columns.isEmpty() && certain(rows) < 0 && isTitle(rows.get(0), rows.subList(1, rows.size()))) {
            deck.skip(rows.remove(0).line(), "skip.title");
        }
        int top = place(rows, columns, deck);
        rows.subList(0, Math.max(0, top)).forEach(row -> deck.skip(row.line(), "skip.aboveHeader"));
        return top;
    }

    /** Looks only near the top, since further down "front, back" is a pair of opposites. */
    static int certain(List<Row> rows) {
        List<Integer> above = new ArrayList<>();
        for (int i = 0; i < Math.min(rows.size(), 40); i++) {
            int cells = rows.get(i).filled().size();
            if (cells > 1) {
                long asWide = above.stream().filter(other -> other >= cells).count();
                if ((asWide == 0 || (asWide < 6 && i < rows.size() - 1)) && new Header(rows.get(i)).isCertain()) {
                    return i;
                }
                above.add(cells);
            }
        }
        return -1;
    }

    private static int place(List<Row> rows, Optional<ColumnsFlag> columns, QuestionCollector deck) {
        for (int i = 0; columns.filter(ColumnsFlag::hasNames).isPresent() && i < rows.size(); i++) {
            if (columns.get().in(rows.get(i)).isPresent()) {
                return i;
            }
        }
        int certain = certain(rows);
        for (int i = 0; certain < 0 && i < rows.size() - 1; i++) {
            if (rows.get(i).filled().size() > 1) {
                return isHeader(rows.get(i), rows.subList(i + 1, rows.size()), deck) ? i : -1;
            }
        }
        // A lone column of words may have a name too.
        List<String> first = rows.get(0).cells(rows.get(0).filled());
        return certain < 0 && first.size() == 1 && Heading.namesWords(first.get(0)) ? 0 : certain;
    }

    private static boolean isHeader(Row row, List<Row> below, QuestionCollector deck) {
        if (new Header(row).isLikely() || namesNumbers(row, below)) {
            deck.note(row.line(), "header.taken");
            return true;
        }
        List<String> names = row.cells(row.filled());
        if (names.stream().allMatch(name -> NAME.matcher(name).matches())) {
            Problem doubt = Problem.of("header.perhaps", FileText.quote(String.join(", ", names)))
                    .at(row.line())
                    .helpedBy(Dialect.Setting.COLUMNS, names.get(0) + "," + names.get(1));
            if (below.size() > 1 && row.filled().stream().anyMatch(column -> standsOut(row, below, column))) {
                deck.note(doubt);
            } else if (names.stream().allMatch(name -> !name.contains(" ") || Character.isUpperCase(name.charAt(0)))) {
                deck.aside(doubt);
            }
        }
        return false;
    }

    private static boolean namesNumbers(Row row, List<Row> below) {
        return below.size() > 2
                && row.cells().stream().noneMatch(cell -> cell.matches("(?s).*[\\d?].*") || cell.length() > 20)
                && row.filled().stream().anyMatch(column -> Row.areNumbers(below, column));
    }

    /** Such as "Unit 3" or "Name:", with an empty row under it and nothing like it further down. */
    private static boolean isTitle(Row row, List<Row> below) {
        int column = row.filled().get(0);
        return below.size() > 1
                && below.get(0).line() > row.line() + 1
                && TITLE.matcher(row.cell(column)).matches()
                && below.stream()
                        .noneMatch(other -> TITLE.matcher(other.cell(column)).matches());
    }

    private static boolean standsOut(Row row, List<Row> below, int column) {
        List<String> under = Row.column(below, column);
        return under.size() > 1
                && LOOKS.stream()
                        .anyMatch(look -> under.stream().map(look).noneMatch(look.apply(row.cell(column))::equals));
    }
}
