package dev.parlor.questions.anki;

import dev.parlor.questions.read.Alternatives;
import dev.parlor.questions.read.Draft;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Html;
import dev.parlor.questions.read.QuestionCollector;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One note, which makes a question, or one for each of its gaps. */
record Note(int line, Html front, Html back, List<String> tags) {
    private static final Pattern MARK = Pattern.compile("\\{\\{c(\\d{1,3}(?:,\\d{1,3}){0,20})::|}}");
    private static final int DEEPEST = 10;

    /** Words, or a gap with the numbers of its cards and more of both inside. */
    private record Part(String words, List<String> numbers, List<Part> inner) {}

    static List<String> tags(String written) {
        return new ArrayList<>(FileText.split(written, " ", QuestionCollector.MOST_PARTS));
    }

    static Html field(String cell, boolean html) {
        return html ? Html.of(cell) : new Html(cell.lines().toList(), "");
    }

    void addTo(QuestionCollector deck, Alternatives alternatives) {
        String text = front.text();
        if (text.length() > FileText.LONGEST || !text.contains("{{c")) {
            deck.add(new Draft(line, text, alternatives.of(line, back.lines()))
                    .tags(tags)
                    .picture(front.picture()));
            return;
        }
        Set<String> numbers = new LinkedHashSet<>();
        Optional<List<Part>> parts = parse(text, numbers);
        if (parts.isEmpty() || text.contains("::image-occlusion:")) {
            deck.skip(line, "skip.cloze");
            return;
        }
        for (String number : numbers) {
            Set<String> hidden = new LinkedHashSet<>();
            String question = shown(parts.get(), number, hidden);
            deck.add(new Draft(line, question, List.of(String.join(", ", hidden)))
                    .tags(tags)
                    .picture(front.picture())
                    .explanation(back.text()));
        }
    }

    /** Returns nothing unless the text has gaps, and each is closed. */
    private static Optional<List<Part>> parse(String text, Set<String> numbers) {
        List<Part> open = new ArrayList<>(List.of(new Part("", List.of(), new ArrayList<>())));
        int from = 0;
        for (Matcher mark = MARK.matcher(text); mark.find() && open.size() <= DEEPEST; ) {
            if (mark.group(1) != null || open.size() > 1) {
                List<Part> current = open.get(open.size() - 1).inner();
                current.add(new Part(text.substring(from, mark.start()), List.of(), List.of()));
                from = mark.end();
                if (mark.group(1) == null) {
                    open.remove(open.size() - 1);
                } else {
                    Part gap = new Part("", FileText.split(mark.group(1), ",", 30), new ArrayList<>());
                    numbers.addAll(gap.numbers());
                    current.add(gap);
                    open.add(gap);
                }
            }
        }
        open.get(0).inner().add(new Part(text.substring(from), List.of(), List.of()));
        return open.size() == 1 && !numbers.isEmpty() ? Optional.of(open.get(0).inner()) : Optional.empty();
    }

    /** Returns the text of one card, and adds what its gaps hide. */
    private static String shown(List<Part> parts, String number, Set<String> hidden) {
        StringBuilder text = new StringBuilder();
        for (Part part : parts) {
            boolean hides = part.numbers().contains(number);
            List<String> answerAndHint = FileText.split(shown(part.inner(), hides ? "" : number, hidden), "::", 2);
            String words = answerAndHint.get(0);
            if (hides) {
                hidden.add(words.strip());
                words = answerAndHint.size() > 1 ? "_____ (" + answerAndHint.get(1) + ")" : "_____";
            }
            text.append(part.words()).append(words);
        }
        return text.toString();
    }
}
