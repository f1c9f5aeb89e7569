package dev.parlor.questions.register;

import static dev.parlor.questions.register.WrittenName.isName;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.FileRefusal;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Problem;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Remark;
import dev.parlor.questions.read.Source;
import dev.parlor.questions.separated.Delimited;
import dev.parlor.questions.separated.SeparatedText;
import dev.parlor.questions.table.Row;
import dev.parlor.questions.xlsx.Workbook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The names in a register, given name first and in the file's order. Nothing else in it is kept. */
public record Register(List<String> names, List<Remark> remarks) {
    public static final int MOST_NAMES = 200;

    static final int HEADER_WITHIN = 12;

    /** Reads a workbook or separated text, or throws a {@link FileRefusal}. */
    public static Register read(Source source) {
        QuestionCollector deck = source.deck();
        List<Row> rows = inOneList(rows(source, MOST_NAMES, "register.tooMany"));
        int header = headerIn(rows);
        List<Row> body = header < 0 ? rows : under(header, rows);
        Optional<NameHeader> named = header < 0 ? Optional.empty() : NameHeader.in(rows.get(header));
        Optional<NameHeader> picked =
                source.dialect().get(Dialect.Setting.COLUMNS).map(typed -> NameHeader.of(picked(typed, deck)));
        NameHeader columns = picked.or(() -> named).orElseGet(() -> NameHeader.of(guess(body, deck)));
        // In a list, a comma belongs to the name or to a note beside it.
        boolean list = picked.isEmpty()
                && columns.parts().equals(List.of(List.of(0)))
                && (header < 0
                        ? !most(body, row -> row.cells().size() > 1)
                        : rows.get(header).width() == 1);
        for (Row row : rows.subList(0, Math.max(0, header))) {
            if (isName(row.cell(0))) {
                deck.aside(Problem.of("register.title", FileText.quote(row.cell(0)))
                        .at(row.line()));
            }
        }
        Set<Row> noPupils = named.map(known -> known.noPupils(body)).orElse(Set.of());
        List<String> names = new ArrayList<>();
        for (Row row : body) {
            String line = String.join(", ", row.cells());
            String name =
                    WrittenName.of(list && isName(line) ? List.of(line) : columns.cells(row), columns.surnameFirst());
            if (noPupils.contains(row)) {
                named.orElseThrow().skipNoPupil(row, name, deck);
            } else if (isName(name)) {
                names.add(name);
            } else {
                deck.skip(row.line(), "register.noName", FileText.quote(name.isEmpty() ? row.first() : name));
            }
        }
        int classColumn = header < 0 ? -1 : Roll.classColumn(rows.get(header));
        List<String> classes = Row.column(body, classColumn).stream().distinct().toList();
        if (classes.size() > 1) {
            deck.note(Problem.of("register.classes", FileText.quoteAll(classes)));
        }
        if (names.isEmpty()) {
            throw deck.refuse(Problem.of("register.empty").helpedBy(Dialect.Setting.COLUMNS));
        }
        if (names.size() > MOST_NAMES) {
            throw deck.refuse("register.tooMany", MOST_NAMES);
        }
        return new Register(names, deck.remarks());
    }

    static List<Row> rows(Source source, int most, String tooMany) {
        QuestionCollector deck = source.deck();
        Iterator<Row> all;
        if (new Workbook().owns(source)) {
            Map<String, Iterator<Row>> sheets = Workbook.rows(source);
            if (sheets.size() > 1) {
                throw Workbook.several(List.copyOf(sheets.keySet()), deck);
            }
            all = sheets.values().stream().findFirst().orElse(Collections.emptyIterator());
        } else {
            all = SeparatedText.rowsOrLines(source);
        }
        List<Row> rows = ImmutableList.copyOf(Iterators.limit(all, 2 * most + 1));
        if (rows.size() > 2 * most) {
            throw deck.refuse(tooMany, most);
        }
        // Names may stand several to a line, with commas between them.
        boolean flowing = !(all instanceof Delimited text && !text.separator().equals(","))
                && !rows.isEmpty()
                && rows.get(0).cells().size() > 2
                && NameHeader.in(rows.get(0)).isEmpty()
                && rows.stream()
                        .flatMap(row -> row.cells().stream())
                        .allMatch(cell -> isName(cell) && !cell.matches("[A-Z]"))
                && (rows.size() == 1 || all instanceof Delimited)
                && source.dialect().get(Dialect.Setting.COLUMNS).isEmpty();
        if (flowing && rows.size() > 1) {
            deck.note(Problem.of("register.flowing").helpedBy(Dialect.Setting.COLUMNS, "2,1"));
        }
        return flowing
                ? rows.stream()
                        .flatMap(row -> row.cells().stream().map(cell -> Row.of(row.line(), List.of(cell))))
                        .toList()
                : rows;
    }

    /** Returns the rows after the header at this place, other than those that repeat it. */
    static List<Row> under(int header, List<Row> rows) {
        return rows.stream()
                .skip(header)
                .filter(row -> !row.cells().equals(rows.get(header).cells()))
                .toList();
    }

    /** A title such as "Pupils" could be a header, but stands alone above the real one. */
    private static int headerIn(List<Row> rows) {
        int[] found = IntStream.range(0, Math.min(rows.size(), HEADER_WITHIN))
                .filter(at -> NameHeader.in(rows.get(at)).isPresent())
                .toArray();
        boolean titled = found.length > 1
                && found[1] <= found[0] + 2
                && rows.get(found[0]).filled().size() == 1
                && !rows.get(found[0]).cells().equals(rows.get(found[1]).cells());
        // A child may be called Child.
        titled = titled
                && (NameHeader.in(rows.get(found[1])).orElseThrow().parts().size() > 1
                        || rows.get(found[1]).cells().stream()
                                .anyMatch(cell -> FileText.fold(cell).endsWith("name")));
        return found.length == 0 ? -1 : found[titled ? 1 : 0];
    }

    /** Puts lists that stand side by side under the same headings below each other. */
    private static List<Row> inOneList(List<Row> rows) {
        int header = headerIn(rows);
        if (header < 0) {
            return rows;
        }
        List<String> names = rows.get(header).cells();
        int first = NameHeader.in(Row.of(0, names)).orElseThrow().parts().get(0).get(0);
        int width = names.subList(first + 1, names.size()).indexOf(names.get(first)) + 1;
        if (width == 0) {
            return rows;
        }
        List<Row> stacked = new ArrayList<>();
        for (int left = 0; left < names.size(); left += width) {
            List<Integer> columns = IntStream.range(left, left + width).boxed().toList();
            rows.forEach(row -> stacked.add(Row.of(row.line(), row.cells(columns))));
        }
        stacked.removeIf(row -> row.cells().isEmpty());
        return stacked;
    }

    private static List<Integer> picked(String columns, QuestionCollector deck) {
        List<Integer> numbers = FileText.split(columns, ",", 3).stream()
                .map(part -> FileText.number(part.strip()) - 1)
                .distinct()
                .toList();
        if (numbers.size() > 2 || numbers.stream().anyMatch(number -> number < 0)) {
            throw deck.refuse(Problem.of("register.badColumns", FileText.quote(columns))
                    .helpedBy(Dialect.Setting.COLUMNS, "2,1"));
        }
        return numbers;
    }

    /** Without a header, takes the first column of names, and the next too if both hold single names. */
    private static List<Integer> guess(List<Row> rows, QuestionCollector deck) {
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        List<Integer> found = IntStream.range(0, width)
                .filter(column -> most(
                        rows,
                        row -> isName(row.cell(column))
                                && (column == 0 || row.cell(column).matches("(?s)\\P{ASCII}|..+"))))
                .filter(column -> rows.size() < 4
                        || rows.stream().map(row -> row.cell(column)).distinct().count() > 2)
                .limit(2)
                .boxed()
                .toList();
        Predicate<Row> whole =
                row -> WrittenName.of(row.cells(found.subList(0, 1)), false).contains(" ");
        if (found.size() < 2 || found.get(1) != found.get(0) + 1 || most(rows, whole)) {
            if (found.size() > 1 && most(rows, row -> row.cell(found.get(1)).contains(" "))) {
                deck.note(Problem.of(
                                "register.moreNames",
                                found.get(1) + 1,
                                FileText.quote(Row.column(rows, found.get(1)).get(0)))
                        .helpedBy(Dialect.Setting.COLUMNS, "" + (found.get(1) + 1)));
            }
            return found.isEmpty() ? List.of(0) : found.subList(0, 1);
        }
        // Registers are sorted by surname, and most often start with it.
        boolean surnameLast = rows.size() > 3 && isSorted(rows, found.get(1)) && !isSorted(rows, found.get(0));
        List<Integer> columns = surnameLast ? found : List.of(found.get(1), found.get(0));
        List<String> example = rows.get(rows.size() / 2).cells(columns);
        deck.note(Problem.of("register.order", FileText.quote(example.get(0)), FileText.quote(example.get(1)))
                .helpedBy(Dialect.Setting.COLUMNS, (columns.get(1) + 1) + "," + (columns.get(0) + 1)));
        return columns;
    }

    private static boolean most(List<Row> rows, Predicate<Row> test) {
        return rows.stream().filter(test).count() * 3 > rows.size() * 2L;
    }

    private static boolean isSorted(List<Row> rows, int column) {
        return Comparators.isInOrder(rows, Comparator.comparing(row -> FileText.fold(row.cell(column))));
    }
}
