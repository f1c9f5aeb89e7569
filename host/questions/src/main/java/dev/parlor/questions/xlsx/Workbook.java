package dev.parlor.questions.xlsx;

import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.Dialect.Setting;
import dev.parlor.questions.read.FileRefusal;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Format;
import dev.parlor.questions.read.Problem;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.QuestionPictures;
import dev.parlor.questions.read.Source;
import dev.parlor.questions.read.Zip;
import dev.parlor.questions.table.Row;
import dev.parlor.questions.table.TableReader;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads one sheet of an .xlsx workbook. */
public final class Workbook implements Format {
    static final String INDEX = "xl/workbook.xml";

    private static final int MOST_SHEETS = 200;

    private record Sheet(String name, String part, boolean visible) {}

    @Override
    public boolean owns(Source source) {
        return source.zip().filter(zip -> zip.has(INDEX)).isPresent();
    }

    @Override
    public void read(Source source, QuestionCollector deck) {
        Dialect dialect = source.dialect();
        if (dialect.get(Setting.ENCODING).isPresent()
                || dialect.get(Setting.SEPARATOR).isPresent()) {
            deck.note(Problem.of("sheet.noText"));
        }
        Parts parts = new Parts(source.zip().orElseThrow(), deck);
        deck.pictures().lookIn(name -> parts.zip().bytes(name, QuestionPictures.LARGEST_FILE));
        List<Sheet> sheets = sheets(parts);
        SheetRows cells = new SheetRows(parts);
        Function<Sheet, TableReader> open = sheet -> new TableReader(cells.glance(sheet.part()), deck);
        Sheet sheet = dialect.get(Setting.SHEET)
                .map(name -> named(name, sheets, deck))
                .orElseGet(() -> detect(sheets, open, deck));
        new TableReader(cells.rows(sheet.part()), deck).read(dialect, "");
    }

    /** Returns the rows of each visible sheet that has any, by its name, or only those of the sheet that was named. */
    public static Map<String, Iterator<Row>> rows(Source source) {
        Parts parts = new Parts(source.zip().orElseThrow(), source.deck());
        List<Sheet> sheets = sheets(parts);
        SheetRows cells = new SheetRows(parts);
        Map<String, Iterator<Row>> rows = new LinkedHashMap<>();
        source.dialect()
                .get(Setting.SHEET)
                .map(name -> Stream.of(named(name, sheets, source.deck())))
                .orElseGet(() -> sheets.stream().filter(Sheet::visible).limit(MOST_SHEETS))
                .forEach(sheet -> rows.put(sheet.name(), cells.rows(sheet.part())));
        rows.values().removeIf(some -> !some.hasNext());
        return rows;
    }

    /** Asks which of these sheets to read. */
    public static FileRefusal several(List<String> names, QuestionCollector deck) {
        return deck.refuse(Problem.of("sheet.several", FileText.quoteAll(names)).helpedBy(Setting.SHEET, names.get(0)));
    }

    private static List<Sheet> sheets(Parts parts) {
        parts.deck().countIn("row");
        Map<String, String> links = parts.links(INDEX);
        List<Sheet> sheets = parts.read(INDEX, "sheet")
                .limit(Zip.MOST_FILES)
                .map(sheet -> new Sheet(
                        sheet.attribute("name"),
                        links.getOrDefault(sheet.attribute("id"), ""),
                        !sheet.attribute("state").matches("hidden|veryHidden")))
                .toList();
        if (sheets.isEmpty()) {
            throw parts.deck().refuse("file.damaged");
        }
        return sheets;
    }

    private static Sheet named(String name, List<Sheet> sheets, QuestionCollector deck) {
        int number = FileText.number(name.strip());
        return Stream.of(
                        sheets.stream().filter(sheet -> name.equals(sheet.name())),
                        sheets.stream().filter(sheet -> FileText.fold(name).equals(FileText.fold(sheet.name()))),
                        sheets.stream().skip(number < 1 ? sheets.size() : number - 1))
                .flatMap(Function.identity())
                .findFirst()
                .orElseThrow(() -> deck.refuse(Problem.of("sheet.unknown", FileText.quote(name), names(sheets))
                        .helpedBy(Setting.SHEET, sheets.get(0).name())));
    }

    private static Sheet detect(List<Sheet> sheets, Function<Sheet, TableReader> open, QuestionCollector deck) {
        List<Sheet> visible = sheets.stream().filter(Sheet::visible).toList();
        if (visible.size() < 2) {
            return visible.isEmpty() ? sheets.get(0) : visible.get(0);
        }
        if (visible.size() > MOST_SHEETS) {
            throw deck.refuse(Problem.of("sheet.tooMany").helpedBy(Setting.SHEET, "1"));
        }
        List<Sheet> pairs =
                visible.stream().filter(sheet -> open.apply(sheet).hasPairs()).toList();
        List<Sheet> tables = !pairs.isEmpty()
                ? pairs
                : visible.stream().filter(sheet -> !open.apply(sheet).isEmpty()).toList();
        if (tables.size() < 2) {
            return tables.isEmpty() ? visible.get(0) : tables.get(0);
        }
        List<Sheet> headed =
                tables.stream().filter(sheet -> open.apply(sheet).hasHeader()).toList();
        if (headed.size() != 1) {
            throw several(tables.stream().map(Sheet::name).toList(), deck);
        }
        deck.note(Problem.of("sheet.onlyOne", names(tables), names(headed)).helpedBy(Setting.SHEET));
        return headed.get(0);
    }

    private static String names(List<Sheet> sheets) {
        return FileText.quoteAll(sheets.stream().map(Sheet::name).toList());
    }
}
