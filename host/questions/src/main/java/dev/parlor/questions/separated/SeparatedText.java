package dev.parlor.questions.separated;

import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.Format;
import dev.parlor.questions.read.Lines;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Source;
import dev.parlor.questions.table.TableReader;
import java.util.Optional;

/** A row a question, with something between the cells. Any text that no other format owns is tried as this. */
public final class SeparatedText implements Format {

    @Override
    public boolean owns(Source source) {
        return true;
    }

    @Override
    public void read(Source source, QuestionCollector deck) {
        Delimited rows = rows(source, Preamble.of(source.text(), deck));
        if (rows.separator().equals(";")) {
            deck.expectDecimalCommas();
        }
        new TableReader(rows, deck).read(source.dialect(), rows.separator());
    }

    /** Returns the rows of a file that may have just one column, where only a spreadsheet's separators count. */
    public static Delimited rowsOrLines(Source source) {
        Preamble preamble = Preamble.of(source.text(), source.deck());
        String separator = stated(source, preamble).orElseGet(() -> Separators.ofSpreadsheet(preamble.body()));
        return new Delimited(preamble.body(), separator, source.deck());
    }

    /** Returns the rows after a preamble, divided as the person says, or the file says, or else as fits best. */
    public static Delimited rows(Source source, Preamble preamble) {
        QuestionCollector deck = source.deck();
        String separator = stated(source, preamble).orElse("");
        Lines body = Separators.unfold(preamble.body(), separator);
        if (separator.isEmpty()) {
            body = preamble.isAnki() ? body : TypedList.plain(body, deck);
            separator = Separators.detect(body, deck);
        }
        return new Delimited(body, separator, deck);
    }

    private static Optional<String> stated(Source source, Preamble preamble) {
        return source.dialect()
                .get(Dialect.Setting.SEPARATOR)
                .map(typed -> Separators.named(typed, source.deck()))
                .or(preamble::separator);
    }
}
