package dev.parlor.questions.separated;

import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Lines;
import dev.parlor.questions.read.Problem;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.table.Header;
import dev.parlor.questions.table.Row;
import dev.parlor.questions.table.TableReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Works out what separates a question from its answer. */
final class Separators {
    private static final List<String> SPREADSHEET = List.of("\t", ";", ",", "|");
    private static final List<String> TYPED = List.of(" = ", " -> ", " => ", " → ", "::", ": ");
    private static final List<String> DASHES = List.of(" - ", " – ", " — ");
    private static final Map<String, String> NAMES =
            Map.of("tab", "\t", "\\t", "\t", "comma", ",", "semicolon", ";", "pipe", "|", "colon", ":", "space", " ");
    private static final int SAMPLE = 100_000;

    /** The start of a file as one separator divides it. */
    private record Trial(String separator, List<Row> rows, String text) {
        int divided() {
            return (int) rows.stream().filter(row -> row.width() > 1).count();
        }

        int regular() {
            int usual = TableReader.usualWidth(rows);
            return (int) rows.stream().filter(row -> row.width() == usual).count();
        }

        boolean hasHeader() {
            return rows.stream().limit(10).anyMatch(row -> new Header(row).isCertain());
        }

        boolean cutsQuotes() {
            return rows.stream().flatMap(row -> row.cells().stream()).anyMatch(cell -> !Delimited.isBalanced(cell));
        }

        /** A comma before a space or inside a number is likelier to be punctuation than a bare one is. */
        int likelihood() {
            if (separator.equals("\t")) {
                return 4;
            }
            if (!SPREADSHEET.contains(separator)) {
                return separator.equals(": ") ? 0 : 2;
            }
            Pattern bare = Pattern.compile(
                    separator.equals(",") ? "(?<!\\d),(?! )|,(?![ \\d])" : Pattern.quote(separator) + "(?! )");
            if (text.lines().filter(line -> bare.matcher(line).find()).count() * 2 > divided()) {
                return 3;
            }
            return separator.equals("|") || (separator.equals(",") && !text.contains(", ")) ? 2 : 1;
        }
    }

    private Separators() {}

    static String named(String typed, QuestionCollector deck) {
        String separator = NAMES.getOrDefault(FileText.fold(typed), typed.replace("\\t", "\t"));
        if (separator.isEmpty() || separator.contains("\n") || separator.contains("\r")) {
            throw deck.refuse(Problem.of("separator.bad").helpedBy(Dialect.Setting.SEPARATOR, "tab"));
        }
        return separator;
    }

    static boolean allowsQuoting(String separator) {
        return separator.length() == 1 && !separator.equals("\"");
    }

    /** Quizlet can put all its cards on one line, with semicolons between them. This gives each a line. */
    static Lines unfold(Lines body, String given) {
        Lines rest = body.copy();
        String line = rest.next();
        if (given.equals(";") || !line.contains(";") || !rest.ahead(SAMPLE).isBlank()) {
            return body;
        }
        List<String> cards = FileText.split(line, ";", 200).stream()
                .limit(199)
                .filter(card -> !card.isBlank())
                .toList();
        for (String separator : given.isEmpty() ? List.of("\t", ",", " - ") : List.of(given)) {
            long divided =
                    cards.stream().filter(card -> card.contains(separator)).count();
            if (divided > (separator.equals(",") ? 2 : 1) && divided * 4 >= cards.size() * 3L) {
                return new Lines(line.replace(';', '\n'), body.number());
            }
        }
        return body;
    }

    static String detect(Lines body, QuestionCollector deck) {
        String text = body.ahead(SAMPLE).lines().limit(300).collect(Collectors.joining("\n"));
        List<Trial> trials = new ArrayList<>();
        for (List<String> kind : List.of(SPREADSHEET, TYPED)) {
            kind.stream().filter(text::contains).forEach(separator -> trials.add(trial(text, separator)));
        }
        // Any one dash stands for them all.
        DASHES.stream().filter(text::contains).findFirst().ifPresent(dash -> trials.add(trial(text, dash)));
        trials.removeIf(trial ->
                trial.divided() == 0 || (trial.divided() * 3 < trial.rows().size() && !trial.hasHeader()));
        if (trials.isEmpty() && !text.isBlank()) {
            throw deck.refuse(Problem.of("separator.none").helpedBy(Dialect.Setting.SEPARATOR, " / "));
        }
        keepBest(trials, trial -> trial.hasHeader() ? 1 : 0);
        int most = trials.stream().mapToInt(Trial::divided).max().orElse(0);
        trials.removeIf(trial -> trial.divided() * (trial.separator().equals("\t") ? 2 : 1.34) < most);
        keepBest(trials, trial -> trial.separator().equals("\t") || !trial.cutsQuotes() ? 1 : 0);
        keepBest(trials, Trial::likelihood);
        keepBest(trials, Trial::divided);
        keepBest(trials, Trial::regular);
        if (trials.size() > 1) {
            List<String> open = trials.stream().map(Trial::separator).toList();
            throw deck.refuse(Problem.of("separator.several", "'" + String.join("' / '", open) + "'")
                    .helpedBy(Dialect.Setting.SEPARATOR, open.get(0)));
        }
        return trials.isEmpty() ? "\t" : trials.get(0).separator();
    }

    /** Returns the first that divides half of the lines, or else a comma, which still lets a cell be quoted. */
    static String ofSpreadsheet(Lines body) {
        String text = body.ahead(SAMPLE);
        return SPREADSHEET.stream()
                .map(separator -> trial(text, separator))
                .filter(trial -> trial.divided() * 2 >= trial.rows().size())
                .map(Trial::separator)
                .findFirst()
                .orElse(",");
    }

    private static Trial trial(String text, String separator) {
        List<Row> rows = new ArrayList<>();
        new Delimited(new Lines(text, 1), separator, new QuestionCollector("")).forEachRemaining(rows::add);
        return new Trial(separator, rows, text);
    }

    private static void keepBest(List<Trial> trials, ToIntFunction<Trial> merit) {
        if (trials.size() > 1) {
            int best = trials.stream().mapToInt(merit).max().orElse(0);
            trials.removeIf(trial -> merit.applyAsInt(trial) < best);
        }
    }
}
