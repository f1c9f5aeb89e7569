package dev.parlor.questions.table;

import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.QuestionCollector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Makes questions of a table's rows. Its first rows settle the header and the columns' roles; the rest are not kept. */
public final class TableReader {
    private static final int SAMPLE = 500;
    private static final int WIDEST = 1_000;

    private final Iterator<Row> rest;
    private final QuestionCollector deck;
    private final List<Row> sample = new ArrayList<>();

    public TableReader(Iterator<Row> rows, QuestionCollector deck) {
        this.rest = rows;
        this.deck = deck;
        while (sample.size() < SAMPLE && rows.hasNext()) {
            sample.add(next());
        }
    }

    /** The commonest width of the rows that are divided at all. */
    public static int usualWidth(List<Row> rows) {
        Map<Integer, Integer> counts = new TreeMap<>(Map.of(1, 0));
        rows.stream().filter(row -> row.width() > 1).forEach(row -> counts.merge(row.width(), 1, Integer::sum));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    public boolean isEmpty() {
        return sample.isEmpty();
    }

    public boolean hasPairs() {
        return !Row.pairs(sample).isEmpty();
    }

    public boolean hasHeader() {
        return HeaderSearch.certain(sample) >= 0;
    }

    /** Reads every row. The separator is empty for a workbook. */
    public void read(Dialect dialect, String separator) {
        if (sample.isEmpty()) {
            return;
        }
        Optional<ColumnsFlag> columns =
                dialect.get(Dialect.Setting.COLUMNS).map(typed -> ColumnsFlag.parse(typed, deck));
        int top = HeaderSearch.find(sample, columns, deck);
        Header header = top < 0 ? Header.NONE : new Header(sample.get(top));
        List<Row> body = sample.subList(top + 1, sample.size());
        int width = Math.max(header.row().width(), usualWidth(body));
        String splitter = separator.equals("\t") ? "" : separator;
        List<Row> regular = body.stream()
                .filter(row -> splitter.isEmpty() || row.cells().size() <= width)
                .toList();

        Roles roles = new Roles(header, regular, deck);
        List<Layout> layouts = columns.isPresent()
                ? roles.asked(columns.get(), sample)
                : roles.detect(top > 0 ? sample.get(top - 1) : Header.NONE.row());

        RowReader reader = new RowReader(header, layouts, regular, dialect, deck);
        body.forEach(row -> reader.read(row, splitter, width));
        while (rest.hasNext()) {
            reader.read(next(), splitter, width);
        }
    }

    private Row next() {
        Row row = rest.next();
        if (row.cells().size() > WIDEST) {
            throw deck.refuse("table.tooWide");
        }
        return row;
    }
}
