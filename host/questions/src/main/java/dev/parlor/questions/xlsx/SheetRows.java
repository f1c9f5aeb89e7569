package dev.parlor.questions.xlsx;

import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Html;
import dev.parlor.questions.read.Problem;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Xml;
import dev.parlor.questions.table.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A workbook's rows, each cell as the sheet shows it. */
final class SheetRows {
    private static final Pattern ESCAPED = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final int WIDEST = 16_384;

    private final Parts parts;
    private final QuestionCollector deck;
    private final List<String> shared = new ArrayList<>();
    private final Set<String> struck = new HashSet<>();
    private final List<String> placed;
    private final NumberText numbers;
    private boolean toldOfFormula;

    SheetRows(Parts parts) {
        this.parts = parts;
        this.deck = parts.deck();
        this.placed = parts.placedPictures();
        this.numbers = new NumberText(parts);
        long characters = 0;
        for (Iterator<Xml.Node> texts = parts.read("xl/sharedStrings.xml", "si").iterator(); texts.hasNext(); ) {
            shared.add(text(texts.next()));
            characters += shared.get(shared.size() - 1).length();
            if (shared.size() > QuestionCollector.MOST_TEXTS || characters > QuestionCollector.MOST_CHARACTERS) {
                throw deck.tooMuchText();
            }
        }
    }

    /** Returns the rows that are not empty, and points out what is concealed among them. */
    Iterator<Row> rows(String sheet) {
        return rows(sheet, Optional.of(new Concealed(parts, struck::contains)));
    }

    /** As {@link #rows}, for a sheet that may not be the one to read. */
    Iterator<Row> glance(String sheet) {
        return rows(sheet, Optional.empty());
    }

    private Iterator<Row> rows(String sheet, Optional<Concealed> concealed) {
        Map<Integer, Map<Integer, String>> floating = parts.floatingPictures(sheet);
        AtomicInteger line = new AtomicInteger();
        return parts.read(sheet, "col", "row")
                .<Row>mapMulti((row, rows) -> {
                    if (row.name().equals("col")) {
                        concealed.ifPresent(own -> own.describe(row));
                        return;
                    }
                    int number = line.updateAndGet(last -> Math.max(last + 1, FileText.number(row.attribute("r"))));
                    rows.accept(row(row, number, new TreeMap<>(floating.getOrDefault(number, Map.of())), concealed));
                })
                .filter(row -> !row.cells().isEmpty())
                .iterator();
    }

    private Row row(Xml.Node row, int line, Map<Integer, String> pictures, Optional<Concealed> concealed) {
        List<String> cells = new ArrayList<>();
        Set<Integer> numeric = new HashSet<>();
        int column = -1;
        for (Xml.Node cell : row.children()) {
            column = Math.max(column + 1, column(cell.attribute("r")));
            int picture = FileText.number(cell.attribute("vm")) - 1;
            boolean pictured = picture >= 0
                    && picture < placed.size()
                    && !placed.get(picture).isEmpty();
            String text = pictured ? "" : value(cell);
            if (pictured) {
                pictures.put(column, placed.get(picture));
            }
            if (!text.isEmpty()) {
                cells.addAll(Collections.nCopies(column - cells.size(), ""));
                cells.add(text);
                concealed.ifPresent(own -> own.look(row, cell, line, cells.size(), text));
                numeric.add(cell.attribute("t").matches("n?") ? column : -1);
            }
        }
        return Row.of(line, cells).inWorkbook(pictures, numeric);
    }

    private String value(Xml.Node cell) {
        String value = cell.child("v").text();
        // Only a spreadsheet works a formula out, and a program that writes one leaves no result.
        if (value.isEmpty()
                && !cell.child("f").text().isEmpty()
                && !cell.attribute("t").equals("str")
                && !toldOfFormula) {
            toldOfFormula = true;
            deck.note(Problem.of("sheet.noResult", FileText.quote(cell.attribute("r"))));
        }
        return switch (cell.attribute("t")) {
            case "s" -> shared(FileText.number(value.strip()));
            case "inlineStr" -> text(cell.child("is"));
            case "str" -> unescaped(value);
            case "b" -> value.equals("1") ? "TRUE" : "FALSE";
            case "e" -> "#N/A";
            case "d" -> numbers.ofDate(value, FileText.number(cell.attribute("s")));
            default -> numbers.of(value.strip(), FileText.number(cell.attribute("s")));
        };
    }

    private String shared(int index) {
        if (index >= shared.size()) {
            throw deck.refuse("file.damaged");
        }
        return index < 0 ? "" : shared.get(index);
    }

    /** A raised run stays raised, or 5² would read 52. The reading aids of Japanese are left out. */
    private String text(Xml.Node rich) {
        StringBuilder text = new StringBuilder();
        for (Xml.Node run : rich.children()) {
            String words = run.name().equals("t")
                    ? run.text()
                    : run.name().equals("r") ? run.child("t").text() : "";
            String height = run.child("rPr").child("vertAlign").attribute("val");
            text.append(
                    height.equals("superscript")
                            ? Html.raised(words)
                            : height.equals("subscript") ? Html.lowered(words) : words);
        }
        String whole = unescaped(text.toString());
        if (Concealed.isStruck(rich)) {
            struck.add(whole);
        }
        return whole;
    }

    private static String unescaped(String text) {
        return !text.contains("_x")
                ? text
                : ESCAPED.matcher(text)
                        .replaceAll(code ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    /** Returns the column of a name such as B7 from 0, or -1 if there is no name. */
    private static int column(String name) {
        int column = 0;
        for (int i = 0; i < name.length() && name.charAt(i) >= 'A' && column <= WIDEST; i++) {
            column = column * 26 + name.charAt(i) - 'A' + 1;
        }
        return Math.min(column, WIDEST) - 1;
    }
}
