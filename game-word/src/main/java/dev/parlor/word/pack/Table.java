package dev.parlor.word.pack;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Makes cards of a table's rows. Its first rows settle the header and the layout; the rest are not kept. */
final class Table {
    private static final int SAMPLE = 500;
    private static final int WIDEST = 1_000;

    private final Iterator<Row> rest;
    private final Deck deck;
    private final List<Row> sample = new ArrayList<>();
    private final Set<Integer> explained = new HashSet<>();
    private Header header = new Header(new Row(0, List.of(), 0));
    private List<Layout> layouts = List.of();
    private int width;

    Table(Iterator<Row> rows, Deck deck) {
        this.rest = rows;
        this.deck = deck;
        while (sample.size() < SAMPLE && rows.hasNext()) {
            sample.add(next());
        }
    }

    /** The commonest width of the rows that are divided at all. */
    static int usualWidth(List<Row> rows) {
        return rows.stream()
                .filter(row -> row.width() > 1)
                .collect(Collectors.groupingBy(Row::width, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(1);
    }

    boolean hasPairs() {
        return sample.stream().anyMatch(row -> row.filled().size() > 1);
    }

    boolean hasHeader() {
        return certainHeader() >= 0;
    }

    /** Reads every row. The separator is empty for a workbook. */
    void read(Optional<String> flag, String separator) {
        if (sample.isEmpty()) {
            return;
        }
        Optional<Columns> columns = flag.map(typed -> Columns.parse(typed, deck));
        if (columns.isEmpty() && !hasHeader() && FirstRow.isTitle(sample.get(0), sample.subList(1, sample.size()))) {
            deck.skip(sample.remove(0).line(), "it stands apart like a title");
        }
        int top = findHeader(columns);
        List<Row> body = sample.subList(top + 1, sample.size());
        if (top >= 0) {
            header = new Header(sample.get(top));
            sample.subList(0, top).forEach(row -> deck.skip(row.line(), "it is above the header"));
        }
        width = top >= 0 ? Math.max(header.row().width(), usualWidth(body)) : usualWidth(body);
        boolean strict = !separator.isEmpty() && !separator.equals("\t");
        List<Row> regular = body.stream()
                .filter(row -> !strict || row.cells().size() <= width)
                .toList();
        layouts = (columns.isPresent() ? asked(columns.get()) : detect(regular, top))
                .stream().map(layout -> layout.fittedTo(regular, deck)).toList();
        layouts.forEach(layout -> explained.addAll(layout.columns()));
        String splitter = strict ? separator : "";
        Groups groups = new Groups(header, regular, deck);
        body.forEach(row -> read(row, splitter, columns.isPresent(), groups));
        while (rest.hasNext()) {
            read(next(), splitter, columns.isPresent(), groups);
        }
    }

    private Row next() {
        Row row = rest.next();
        if (row.cells().size() > WIDEST) {
            throw deck.refuse("has a row of more than 1,000 cells. Give each question a row of its own.");
        }
        return row;
    }

    private int findHeader(Optional<Columns> columns) {
        if (columns.isPresent() && columns.get().hasNames()) {
            for (int i = 0; i < sample.size(); i++) {
                if (columns.get().in(sample.get(i)).isPresent()) {
                    return i;
                }
            }
        }
        int certain = certainHeader();
        if (certain >= 0) {
            return certain;
        }
        for (int i = 0; i < sample.size() - 1; i++) {
            Row row = sample.get(i);
            if (row.filled().size() > 1) {
                return FirstRow.isHeader(row, sample.subList(i + 1, sample.size()), deck) ? i : -1;
            }
        }
        return -1;
    }

    /** Looks only near the top, since further down "front, back" is a pair of opposites. */
    private int certainHeader() {
        List<Integer> above = new ArrayList<>();
        for (int i = 0; i < Math.min(sample.size(), 40); i++) {
            int cells = sample.get(i).filled().size();
            if (cells > 1) {
                long asWide = above.stream().filter(other -> other >= cells).count();
                if ((asWide == 0 || (asWide < 6 && i < sample.size() - 1)) && new Header(sample.get(i)).isCertain()) {
                    return i;
                }
                above.add(cells);
            }
        }
        return -1;
    }

    private List<Layout> asked(Columns columns) {
        Row widest = sample.stream()
                .max(Comparator.comparingInt(row -> row.cells().size()))
                .orElseThrow();
        Row names = header.row().cells().isEmpty() ? widest : header.row();
        List<Integer> both = columns.require(names, widest.cells().size(), deck);
        return List.of(header.layout(both.get(0), both.get(1)));
    }

    private List<Layout> detect(List<Row> body, int top) {
        List<Row> pairs = body.stream().filter(row -> row.filled().size() > 1).toList();
        Map<Integer, Integer> counts = new TreeMap<>();
        pairs.forEach(row -> row.filled().forEach(column -> counts.merge(column, 1, Integer::sum)));
        List<Integer> used = new ArrayList<>(counts.keySet());
        if (used.isEmpty()) {
            return List.of(Layout.plain(0, 1, List.of()));
        }
        if (used.size() > 2
                && Row.areNumbers(pairs, used.get(0))
                && (counts(pairs, used.get(0)) || !Row.areNumbers(pairs, used.get(1)))) {
            int first = used.remove(0);
            if (header.row().cell(first).isEmpty() && counts(pairs, first)) {
                explained.add(first);
            }
        }
        if (used.size() > 2 && top < 0) {
            List<Integer> later = used.subList(2, used.size());
            later.removeIf(column -> counts.getOrDefault(column, 0) * 2 <= counts.getOrDefault(used.get(1), 0));
        }
        List<Header> tables = header.tables();
        List<Layout> found = new ArrayList<>();
        for (Header table : tables) {
            Layout layout = table.layout(tables.size() > 1 ? List.of() : used)
                    .orElseThrow(
                            () -> deck.refuse("does not say which columns hold the question and the answer: it has "
                                    + Columns.describe(
                                            top < 0 ? pairs.get(0) : header.row(), List.copyOf(counts.keySet()))
                                    + ". Name them, as in --columns " + (used.get(0) + 1) + "," + (used.get(1) + 1)
                                    + "."));
            int left = Math.min(layout.question(), layout.answers().get(0));
            found.add(
                    tables.size() > 1 && top > 0
                            ? layout.titled(sample.get(top - 1).cell(left))
                            : layout);
        }
        return found;
    }

    /** Whether a column only numbers the rows. */
    private static boolean counts(List<Row> rows, int column) {
        int last = -1;
        for (Row row : rows) {
            int number = Text.number(row.cell(column).replaceAll("[#.)]", ""));
            if (last < 0 ? number < 0 || number > 1 : number != last + 1) {
                return false;
            }
            last = number;
        }
        return true;
    }

    private void read(Row written, String separator, boolean chosen, Groups groups) {
        Row row = written;
        if (!separator.isEmpty() && row.cells().size() > width && width > 1) {
            if (width > 2 || Separators.isSpreadsheets(separator)) {
                deck.skip(
                        row.line(),
                        "it has " + row.cells().size() + " cells where others have " + width
                                + "; put quotation marks around a text that holds '" + separator + "'");
                return;
            }
            deck.note(row.line(), "split at the first '" + separator + "' only.");
            String answer =
                    String.join(separator, row.cells().subList(1, row.cells().size()));
            row = new Row(row.line(), List.of(row.cell(0), answer), 2);
        }
        if (repeatsHeader(row)) {
            deck.skip(row.line(), "it repeats the header");
            if (!chosen && layouts.size() == 1) {
                layouts = new Header(row)
                        .layout(List.of())
                        .filter(layout ->
                                !layout.columns().equals(layouts.get(0).columns()))
                        .map(List::of)
                        .orElse(layouts);
            }
            return;
        }
        Row grouped = groups.filled(row);
        boolean blank = true;
        for (Layout layout : layouts) {
            if (!layout.isBlank(row)) {
                blank = false;
                layout.read(grouped, deck);
            }
        }
        if (blank) {
            // A template numbers its unused rows.
            if (!row.cells().stream().allMatch(cell -> cell.isEmpty() || Text.number(cell) >= 0)) {
                deck.skip(row.line(), "it has no question and no answer");
            }
        } else if (!chosen) {
            noteUnread(row);
        }
    }

    private boolean repeatsHeader(Row row) {
        List<String> names = header.row().cells();
        return row.cells().size() == names.size()
                && names.containsAll(row.cells())
                && row.cells().containsAll(names);
    }

    private void noteUnread(Row row) {
        for (int column = 0; column < row.cells().size(); column++) {
            if (!row.cell(column).isEmpty() && explained.add(column) && !header.isAside(column)) {
                deck.note(
                        row.line(),
                        "column " + Columns.describe(header.row(), List.of(column))
                                + " is not read, here or below. --columns chooses the two that are.");
            }
        }
    }
}
