package dev.parlor.core.history;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.parlor.engine.text.SafeText;
import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/** Writes CSV that a spreadsheet opens properly, and in which nobody's text becomes a formula. */
public final class Csv implements AutoCloseable {
    private static final Pattern FORMULA = Pattern.compile("(?!-\\d+([.,]\\d+)?\\z)(\\s*[-=+@＝＋－＠]|[\t\r])");

    /** Unquoted, either separator would start a new cell in a spreadsheet that expects that one. */
    private static final QuoteStrategy SEPARATORS = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int field, String value) {
            return value.contains(";") || value.contains(",");
        }
    };

    private final CsvWriter csv;

    public Csv(PrintWriter out) {
        this(out, ',');
    }

    /** Starts with the byte order mark by which Excel knows UTF-8. */
    public Csv(PrintWriter out, char separator) {
        out.print('\uFEFF');
        csv = CsvWriter.builder()
                .fieldSeparator(separator)
                .lineDelimiter(LineDelimiter.CRLF)
                .quoteStrategy(SEPARATORS)
                .build(out);
    }

    /** Writes a number as it is, and anything else as text. A file may be printed on a terminal, so it gets no escape codes either. */
    public void write(List<?> cells) {
        csv.writeRecord(cells.stream()
                .map(cell -> cell instanceof Number
                        ? cell.toString()
                        : (FORMULA.matcher(cell.toString()).lookingAt() ? "'" : "") + SafeText.text(cell.toString()))
                .toList());
    }

    /** Flushes, and leaves the writer open. */
    @Override
    public void close() {
        Uncheck.run(csv::flush);
    }
}
