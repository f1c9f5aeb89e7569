package dev.parlor.word.pack;

import dev.parlor.api.InputException;
import java.util.List;
import java.util.function.Consumer;

/** Reads question files. The content alone decides how, so a file reads the same under any name. */
public final class Packs {
    static final int LARGEST_FILE = 20 * 1024 * 1024;

    private Packs() {}

    /**
     * Reads at least one card, or throws {@link InputException}.
     *
     * @param warn takes a line for each skipped row and each guess, once the whole file has been read
     */
    public static List<Card> read(String fileName, byte[] content, Dialect dialect, Consumer<String> warn) {
        Deck deck = new Deck(fileName);
        if (content.length > LARGEST_FILE) {
            throw deck.refuse("is larger than 20 MB, which is the limit. Split it into smaller files.");
        }
        if (OtherFiles.isZip(content)) {
            Workbook.read(content, dialect, deck);
        } else {
            OtherFiles.refuseKnown(content, deck);
            String text = Encodings.decode(content, dialect.encoding(), deck);
            OtherFiles.refuseUnlessPlain(text, deck);
            readText(TypedList.withoutFence(text), dialect, deck);
        }
        return deck.finish(warn);
    }

    private static void readText(String text, Dialect dialect, Deck deck) {
        dialect.sheet().ifPresent(sheet -> deck.note("--sheet is ignored, as this is not a workbook."));
        boolean table = dialect.separator().isPresent() || dialect.columns().isPresent();
        if (!table && Trivia.recognises(text)) {
            Trivia.read(text, deck);
            return;
        }
        Preamble preamble = Preamble.of(text, deck);
        if (!table && !preamble.isAnki() && Gift.recognises(text)) {
            Gift.read(text, deck);
            return;
        }
        Lines body = preamble.body();
        String separator = dialect.separator()
                .map(typed -> Separators.named(typed, deck))
                .or(preamble::separator)
                .orElse("");
        body = Separators.unfold(body, separator);
        if (separator.isEmpty()) {
            body = preamble.isAnki() ? body : TypedList.plain(body, deck);
            separator = Separators.detect(body, deck);
        }
        Delimited rows = new Delimited(body, separator, deck);
        if (preamble.isAnki()) {
            Anki.read(preamble, rows, dialect.columns(), deck);
        } else {
            new Table(rows, deck).read(dialect.columns(), separator);
        }
    }
}
