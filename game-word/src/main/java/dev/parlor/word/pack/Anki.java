package dev.parlor.word.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads Anki's "Notes in Plain Text". A note's first two fields are its question and its answer. */
final class Anki {
    private static final Pattern CLOZE = Pattern.compile("\\{\\{c\\d{1,3}::([^{}]*+)}}");

    private Anki() {}

    static void read(Preamble preamble, Delimited rows, Optional<String> flag, Deck deck) {
        List<Integer> special = Stream.of("tags", "deck", "guid", "notetype")
                .map(kind -> Text.number(preamble.get(kind + " column")) - 1)
                .toList();
        Row names = Row.of(0, Text.split(preamble.get("columns"), rows.separator(), Deck.MOST_PARTS));
        List<Integer> fields =
                IntStream.range(0, 6).boxed().filter(c -> !special.contains(c)).toList();
        Header header = new Header(names);
        if (header.isCertain()) {
            fields = header.layout(List.of())
                    .map(layout -> List.of(layout.question(), layout.answers().get(0)))
                    .orElse(fields);
        }
        boolean html = preamble.get("html").equalsIgnoreCase("true");
        List<String> shared = new ArrayList<>(Text.split(preamble.get("tags"), " ", Deck.MOST_PARTS));
        shared.add(preamble.get("deck"));
        for (boolean first = true; rows.hasNext(); first = false) {
            Row row = rows.next();
            if (first && flag.isPresent()) {
                fields = Columns.parse(flag.get(), deck).require(names, Math.max(row.width(), names.width()), deck);
            }
            List<String> sides = row.cells(fields.subList(0, 2)).stream()
                    .map(cell -> Text.clean(html ? Html.text(cell) : cell))
                    .toList();
            String labels = html ? Html.text(row.cell(special.get(0))) : row.cell(special.get(0));
            List<String> tags = new ArrayList<>(Text.split(labels, " ", Deck.MOST_PARTS));
            tags.add(row.cell(special.get(1)));
            tags.addAll(shared);
            if (!addClozes(row.line(), sides.get(0), tags, deck)) {
                deck.add(row.line(), sides.get(0), Answers.accepted(sides.get(1)), List.of(), tags);
            }
        }
    }

    /** Makes a card of each deletion, with the others filled in. */
    private static boolean addClozes(int line, String text, List<String> tags, Deck deck) {
        if (text.length() > Text.LONGEST || !text.contains("{{c")) {
            return false;
        }
        List<MatchResult> gaps = CLOZE.matcher(text).results().toList();
        for (MatchResult gap : gaps) {
            List<String> parts = Text.split(gap.group(1), "::", 2);
            String blank = parts.size() > 1 ? "_____ (" + parts.get(1) + ")" : "_____";
            String question = filled(text.substring(0, gap.start())) + blank + filled(text.substring(gap.end()));
            deck.add(line, question, List.of(parts.get(0)), List.of(), tags);
        }
        return !gaps.isEmpty();
    }

    private static String filled(String text) {
        return CLOZE.matcher(text)
                .replaceAll(gap -> Matcher.quoteReplacement(
                        Text.split(gap.group(1), "::", 2).get(0)));
    }
}
