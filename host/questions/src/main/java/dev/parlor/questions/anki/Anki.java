package dev.parlor.questions.anki;

import static java.util.Objects.requireNonNull;

import dev.parlor.questions.read.Alternatives;
import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Format;
import dev.parlor.questions.read.Html;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Source;
import dev.parlor.questions.separated.Delimited;
import dev.parlor.questions.separated.Preamble;
import dev.parlor.questions.separated.SeparatedText;
import dev.parlor.questions.table.ColumnsFlag;
import dev.parlor.questions.table.Header;
import dev.parlor.questions.table.Row;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads Anki's "Notes in Plain Text". A note's first two fields are its question and its answer. */
public final class Anki implements Format {

    @Override
    public boolean owns(Source source) {
        return Preamble.of(source.text(), source.deck().scratch()).isAnki() || hasClozes(source);
    }

    @Override
    public void read(Source source, QuestionCollector deck) {
        Preamble preamble = Preamble.of(source.text(), deck);
        Delimited rows = preamble.get("separator").isEmpty() && hasClozes(source)
                ? new Delimited(preamble.body(), "\t", deck)
                : SeparatedText.rows(source, preamble);
        List<Integer> special = Stream.of("tags", "deck", "guid", "notetype")
                .map(kind -> FileText.number(preamble.get(kind + " column")) - 1)
                .toList();
        Row names = Row.of(0, FileText.split(preamble.get("columns"), rows.separator(), QuestionCollector.MOST_PARTS));
        List<Integer> fields =
                IntStream.range(0, 6).boxed().filter(c -> !special.contains(c)).toList();
        Header header = new Header(names);
        if (header.isCertain()) {
            fields = header.layout(List.of())
                    .map(layout -> List.of(layout.question(), layout.answers().get(0)))
                    .orElse(fields);
        }
        boolean html = preamble.get("html").equalsIgnoreCase("true");
        List<String> shared = Note.tags(preamble.get("tags"));
        shared.add(preamble.get("deck"));
        Alternatives alternatives = new Alternatives(deck, source.dialect(), header.namesLanguages());
        Optional<String> columns = source.dialect().get(Dialect.Setting.COLUMNS);
        for (boolean first = true; rows.hasNext(); first = false) {
            Row row = requireNonNull(rows.next());
            if (first && columns.isPresent()) {
                fields = ColumnsFlag.parse(columns.get(), deck)
                        .require(names, Math.max(row.width(), names.width()), deck);
            }
            List<String> tags =
                    Note.tags(Note.field(row.cell(special.get(0)), html).text());
            tags.add(row.cell(special.get(1)));
            tags.addAll(shared);
            Html front = Note.field(row.cell(fields.get(0)), html);
            Html back = Note.field(row.written(fields.get(1)), html);
            new Note(row.line(), front, back, tags).addTo(deck, alternatives);
        }
    }

    private static boolean hasClozes(Source source) {
        return !source.dialect().isTable() && source.start(2000).contains("{{c1::");
    }
}
