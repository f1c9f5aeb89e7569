package dev.parlor.questions.separated;

import com.google.common.collect.AbstractIterator;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Lines;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.table.Row;
import java.io.Reader;
import java.io.StringReader;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The rows of separated text that are not empty. Spreadsheets quote cells and Quizlet does not, so a line that breaks
 * the rules of quoting is split as it stands, and reading goes on from the next.
 */
public final class Delimited extends AbstractIterator<Row> {
    private static final Pattern DASH = Pattern.compile(" [-–—] ");
    private static final int WIDEST = 16_384;
    // A failure may have scanned far ahead. After this many, a cell ends with its line, which keeps time linear.
    private static final int MOST_RESTARTS = 50;

    private final Lines lines;
    private final String separator;
    private final QuestionCollector deck;
    private @Nullable Iterator<CsvRecord> records;
    private int failures;

    public Delimited(Lines body, String separator, QuestionCollector deck) {
        this.lines = body.copy();
        this.separator = separator;
        this.deck = deck;
    }

    public String separator() {
        return separator;
    }

    @Override
    protected @Nullable Row computeNext() {
        while (lines.hasNext()) {
            Row row = read();
            if (row != null && !row.cells().isEmpty()) {
                return row;
            }
        }
        return endOfData();
    }

    private @Nullable Row read() {
        int line = lines.number();
        if (!Separators.allowsQuoting(separator)) {
            return literal();
        }
        try {
            if (failures < MOST_RESTARTS) {
                return quoted();
            }
            String text = lines.peek();
            if (text.indexOf('"') < 0) {
                return literal();
            }
            Row row = Row.of(line, open(new StringReader(text)).next().getFields());
            lines.next();
            return row;
        } catch (CsvParseException | NoSuchElementException e) {
            failures++;
            records = null;
            Row row = literal();
            if (separator.equals("\t") || row.cells().stream().allMatch(Delimited::isBalanced)) {
                return row;
            }
            deck.skip(line, "skip.quotes");
            return null;
        }
    }

    private Row quoted() {
        if (records == null) {
            records = open(lines.rest());
        }
        List<String> fields = records.next().getFields();
        int line = lines.number();
        lines.next();
        for (String field : fields) {
            if (field.indexOf('\n') >= 0 || field.indexOf('\r') >= 0) {
                (field + ".").lines().skip(1).forEach(unused -> lines.next());
                if ((field + ".").lines().skip(1).anyMatch(part -> part.contains(separator))
                        && field.lines().findFirst().orElse("").contains(separator)) {
                    deck.note(line, "row.runsOn", lines.number() - 1);
                }
            }
        }
        return Row.of(line, fields);
    }

    private Row literal() {
        int line = lines.number();
        String text = lines.next();
        if (separator.length() > 1 && !text.contains(separator)) {
            // A word processor turns some typed hyphens into dashes, and some spaces into no-break ones.
            text = FileText.clean(text);
            text = DASH.matcher(separator).matches() ? DASH.matcher(text).replaceFirst(separator) : text;
        }
        return Row.of(line, FileText.split(text, separator, WIDEST));
    }

    private Iterator<CsvRecord> open(Reader text) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .trimWhitespacesAroundQuotes(!separator.isBlank())
                .ofCsvRecord(text)
                .iterator();
    }

    static boolean isBalanced(String cell) {
        return cell.chars().filter(c -> c == '"').count() % 2 == 0;
    }
}
