package dev.parlor.word.pack;

import dev.parlor.api.InputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Reads one sheet of an .xlsx workbook. */
final class Workbook {
    private final ReadableWorkbook book;
    private final Deck deck;

    private Workbook(ReadableWorkbook book, Deck deck) {
        this.book = book;
        this.deck = deck;
    }

    static void read(byte[] content, Dialect dialect, Deck deck) {
        deck.countIn("row");
        if (dialect.encoding().isPresent() || dialect.separator().isPresent()) {
            deck.note("--encoding and --separator are ignored, as this is a workbook.");
        }
        try {
            // The parser fails if it is asked for the formats of a workbook that has none.
            boolean styled = Archive.check(content, deck).stream()
                    .anyMatch(part -> Text.fold(part).endsWith("styles.xml"));
            try (ReadableWorkbook book =
                    new ReadableWorkbook(new ByteArrayInputStream(content), new ReadingOptions(styled, true))) {
                new Workbook(book, deck).read(dialect);
            }
        } catch (InputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The libraries report a broken part with many kinds of unchecked exception.
            throw deck.refuse("is a damaged workbook. Open it and save it again, as .xlsx or CSV UTF-8.");
        } catch (OutOfMemoryError e) {
            // The parser sizes its lists by what a part claims, such as a cell in the billionth column.
            throw deck.refuse("is a damaged or oversized workbook. Save just the questions as CSV UTF-8.");
        }
    }

    private void read(Dialect dialect) {
        List<Sheet> sheets = book.getSheets().toList();
        Sheet sheet = dialect.sheet().map(name -> named(name, sheets)).orElseGet(() -> detect(sheets));
        with(sheet, table -> {
            table.read(dialect.columns(), "");
            return true;
        });
    }

    private Sheet named(String name, List<Sheet> sheets) {
        int number = Text.number(name.strip());
        return Stream.of(
                        sheets.stream().filter(sheet -> name.equals(sheet.getName())),
                        sheets.stream().filter(sheet -> Text.fold(name).equals(Text.fold(sheet.getName()))),
                        sheets.stream().filter(sheet -> sheet.getIndex() + 1 == number))
                .flatMap(Function.identity())
                .findFirst()
                .orElseThrow(() -> deck.refuse(
                        "has no sheet " + Text.quote(name) + ". Give --sheet one of " + names(sheets) + "."));
    }

    private Sheet detect(List<Sheet> sheets) {
        List<Sheet> visible = sheets.stream()
                .filter(sheet -> sheet.getVisibility() != SheetVisibility.HIDDEN
                        && sheet.getVisibility() != SheetVisibility.VERY_HIDDEN)
                .toList();
        if (visible.size() < 2) {
            return visible.isEmpty() ? sheets.get(0) : visible.get(0);
        }
        if (visible.size() > 200) {
            throw deck.refuse("has more than 200 sheets. Name one with --sheet.");
        }
        List<Sheet> tables =
                visible.stream().filter(sheet -> with(sheet, Table::hasPairs)).toList();
        if (tables.size() < 2) {
            return tables.isEmpty() ? visible.get(0) : tables.get(0);
        }
        List<Sheet> headed =
                tables.stream().filter(sheet -> with(sheet, Table::hasHeader)).toList();
        if (headed.size() != 1) {
            throw deck.refuse("has tables on several sheets: " + names(tables) + ". Choose one with --sheet.");
        }
        deck.note("of the sheets " + names(tables) + ", only " + names(headed) + " is read. --sheet chooses another.");
        return headed.get(0);
    }

    private boolean with(Sheet sheet, Predicate<Table> use) {
        try (Stream<org.dhatim.fastexcel.reader.Row> rows = sheet.openStream()) {
            return use.test(new Table(
                    rows.map(this::row).filter(row -> !row.cells().isEmpty()).iterator(), deck));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Row row(org.dhatim.fastexcel.reader.Row stored) {
        List<String> cells = new ArrayList<>();
        for (Cell cell : stored) {
            cells.add(cell == null ? "" : CellText.of(cell, book.isDate1904()));
        }
        return Row.of(stored.getRowNum(), cells);
    }

    private static String names(List<Sheet> sheets) {
        return sheets.stream()
                .limit(12)
                .map(sheet -> Text.quote(sheet.getName()))
                .collect(Collectors.joining(", "));
    }
}
