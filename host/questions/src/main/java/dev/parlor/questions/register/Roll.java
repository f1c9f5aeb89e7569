package dev.parlor.questions.register;

import dev.parlor.questions.read.FileRefusal;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Remark;
import dev.parlor.questions.read.Source;
import dev.parlor.questions.table.Row;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A whole school's pupils, each with their class, year and the school's id for them. Nothing else in the file is kept. */
public record Roll(List<Line> lines, List<Remark> remarks) {
    private static final int MOST_PUPILS = 5000;
    private static final int LONGEST_CELL = 60;

    /** Each has the better heading first. */
    private static final List<Pattern> CLASSES = NameHeader.patterns(
            "reg(istration)? ?(group|class)|reg|tutor group|form group|home ?room",
            "class( ?name)?|form|klasse|classe|clase|sinifi?",
            "grupo|groupe|sube(si)?",
            "division");

    private static final List<Pattern> LETTERS = NameHeader.patterns("grupo|seccion|sube(si)?");

    private static final List<Pattern> IDS = NameHeader.patterns(
            "ad(mission|m)? ?(no|number|num)",
                    "(student|pupil|child|learner|schuler|sourced|sis|local) ?(id|no|number|nummer)|(ogrenci|okul) no|matricule",
            "upn|ine|nia|identifiant", "id");
    private static final List<Pattern> YEARS =
            NameHeader.patterns("(nc )?year( ?group)?|yr|grade( ?level)?|jahrgang(sstufe)?|niveau|curso");

    /** One pupil. */
    public record Line(String id, String name, String className, String year) {}

    /** Reads a workbook or separated text, or throws a {@link FileRefusal}. A row that cannot be placed refuses the whole. */
    public static Roll read(Source source) {
        QuestionCollector deck = source.deck();
        List<Row> rows = Register.rows(source, MOST_PUPILS, "roll.tooMany");
        Row header = rows.stream()
                .limit(Register.HEADER_WITHIN)
                .filter(row -> NameHeader.in(row).isPresent() && classColumn(row) >= 0 && column(row, IDS) >= 0)
                .findFirst()
                .orElseThrow(() -> deck.refuse(rows.isEmpty() ? "register.empty" : "roll.noHeader"));
        NameHeader names = NameHeader.in(header).orElseThrow();
        List<Integer> columns = List.of(column(header, IDS), classColumn(header), column(header, YEARS));
        List<Row> body = Register.under(rows.indexOf(header), rows);
        requireOneClass(header, body, deck);
        int letters = column(header, LETTERS);
        int beforeLetter = columns.get(letters == columns.get(1) ? 2 : 1);
        String year = letters == columns.get(1) ? "(?!.*\\d{4}).+" : "\\d{1,2}[.ºª°]*( \\p{L}{2,})*";
        Set<Row> noPupils = names.noPupils(body);
        Map<String, Line> lines = new LinkedHashMap<>();
        for (Row row : body) {
            String name = WrittenName.of(names.cells(row), names.surnameFirst());
            List<String> cells = row.cells(columns);
            Optional<String> unusable = WrittenName.isName(name)
                    ? unusable(row, columns).map(header::cell)
                    : Optional.of(String.join(" ", names.cells(header)));
            if (noPupils.contains(row)) {
                names.skipNoPupil(row, name, deck);
            } else if (cells.get(1).isEmpty()
                    && (cells.get(0).isEmpty() || name.isEmpty())
                    && !WrittenName.isName(name)) {
                deck.skip(row.line(), "register.noName", FileText.quote(row.first()));
            } else if (unusable.isPresent()) {
                throw deck.refuse("roll.incomplete", row.line(), FileText.quote(unusable.get()));
            } else if (cells.get(0).matches("(?i)\\d([.,]\\d+)?e\\+\\d+")) {
                throw deck.refuse("roll.rounded", row.line(), FileText.quote(cells.get(0)));
            } else {
                // Spanish and Turkish schools give a class as a year and a letter, each in a column.
                boolean parted = row.cell(letters).matches("\\p{L}")
                        && row.cell(beforeLetter).matches(year);
                Line line = new Line(
                        id(cells.get(0)),
                        name,
                        parted ? row.cell(beforeLetter) + " " + row.cell(letters) : cells.get(1),
                        row.hasError(columns.get(2)) ? "" : cells.get(2));
                if (!line.equals(lines.computeIfAbsent(line.id(), any -> line))) {
                    throw deck.refuse("roll.twice", row.line(), FileText.quote(cells.get(0)));
                }
            }
        }
        if (lines.isEmpty() || lines.size() > MOST_PUPILS) {
            throw lines.isEmpty() ? deck.refuse("register.empty") : deck.refuse("roll.tooMany", MOST_PUPILS);
        }
        return new Roll(List.copyOf(lines.values()), deck.remarks());
    }

    static int classColumn(Row header) {
        return column(header, CLASSES);
    }

    /** Last year's class may stand beside this year's. "Homeroom #" is only the number of a room. */
    private static void requireOneClass(Row header, List<Row> body, QuestionCollector deck) {
        int first = classColumn(header);
        List<String> headings = headings(header);
        int last = headings.lastIndexOf(headings.get(first));
        if (!header.cell(last).contains("#") && !Row.column(body, first).equals(Row.column(body, last))) {
            throw deck.refuse("roll.twoClasses", FileText.quote(header.cell(first)), FileText.quote(header.cell(last)));
        }
    }

    /** Takes the columns of the id, the class and the year, of which only the last may be missing. */
    private static Optional<Integer> unusable(Row row, List<Integer> columns) {
        return columns.stream()
                .filter(column -> row.cell(column).length() > LONGEST_CELL
                        || (columns.indexOf(column) < 2 && (row.cell(column).isEmpty() || row.hasError(column))))
                .findFirst();
    }

    /** A spreadsheet drops the zeros before a number, and may part its thousands. */
    private static String id(String cell) {
        return cell.matches("\\d{1,3}([,. ]\\d{3})+|\\d+")
                ? cell.replaceAll("\\D", "").replaceFirst("^0+(?=.)", "")
                : cell.replaceFirst("^(\\d+)[.,]0+$", "$1").toUpperCase(Locale.ROOT);
    }

    private static int column(Row header, List<Pattern> patterns) {
        return NameHeader.find(patterns, headings(header)).stream().findFirst().orElse(-1);
    }

    private static List<String> headings(Row header) {
        return header.cells().stream()
                .map(cell -> cell.length() > LONGEST_CELL
                        ? ""
                        : FileText.fold(cell).replaceAll("\\P{L}+", " ").strip())
                .toList();
    }
}
