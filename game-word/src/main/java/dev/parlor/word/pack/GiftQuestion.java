package dev.parlor.word.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes a card of one GIFT question, or says why it cannot be asked. */
final class GiftQuestion {
    private static final Pattern FORMAT = Pattern.compile("\\s*+\\[(html|moodle|plain|markdown)]");
    private static final Pattern WEIGHT = Pattern.compile("\\s*+%(-?\\d{1,3}(?:\\.\\d++)?)%");
    private static final Pattern ESCAPED = Pattern.compile("\\\\([~=#{}:\\\\])|\\\\n");
    private static final Pattern EXACT = Pattern.compile("([-+]?\\d++(?:\\.\\d++)?)(?:\\s*+:\\s*+0++(?:\\.0*+)?)?");

    private final int line;
    private final List<String> tags;
    private final Deck deck;
    private boolean html;

    private GiftQuestion(int line, List<String> tags, Deck deck) {
        this.line = line;
        this.tags = tags;
        this.deck = deck;
    }

    static void read(int line, String block, List<String> tags, Deck deck) {
        if (block.length() > Text.LONGEST) {
            deck.skip(line, "it has more than 32,767 characters");
        } else {
            new GiftQuestion(line, tags, deck).read(block);
        }
    }

    /** Finds the first of these characters that no backslash escapes, or gives -1. */
    static int find(String text, String marks, int from) {
        int at = from;
        while (at < text.length() && marks.indexOf(text.charAt(at)) < 0) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return at < text.length() ? at : -1;
    }

    private void read(String block) {
        String title = "";
        String text = block;
        if (text.startsWith("::")) {
            int end = find(text, ":", 2);
            while (end >= 0 && !text.startsWith("::", end)) {
                end = find(text, ":", end + 1);
            }
            title = end < 0 ? "" : text.substring(2, end);
            text = end < 0 ? text : text.substring(end + 2);
        }
        Matcher format = FORMAT.matcher(text);
        html = format.lookingAt() && format.group(1).equals("html");
        int open = find(text, "{", 0);
        int close = open < 0 ? -1 : find(text, "}", open);
        if (close < 0) {
            deck.skip(line, open < 0 ? "it has no answers in braces" : "its opening brace is never closed");
        } else if (find(text, "{", open + 1) >= 0) {
            deck.skip(line, "it has more than one set of answers");
        } else {
            String after = text.substring(close + 1);
            String question = plain(text.substring(0, open) + (plain(after).isEmpty() ? "" : "_____") + after);
            answer(
                    question.isEmpty() ? plain(title) : question,
                    text.substring(open + 1, close).strip());
        }
    }

    private void answer(String question, String body) {
        boolean numeric = body.startsWith("#") && !body.startsWith("####");
        String answers = numeric ? body.substring(1).strip() : body;
        String verdict = Text.fold(withoutFeedback(answers));
        if (!numeric && List.of("t", "true", "f", "false").contains(verdict)) {
            deck.add(
                    line,
                    question,
                    List.of(verdict.startsWith("t") ? "True" : "False"),
                    List.of("True", "False"),
                    tags);
        } else if (verdict.isEmpty()) {
            deck.skip(line, "an essay question has no answer to check");
        } else {
            int general = answers.indexOf("####");
            String listed = general < 0 ? answers : answers.substring(0, general);
            options(question, find(listed, "=~", 0) == 0 ? listed : "=" + listed, numeric);
        }
    }

    private void options(String question, String listed, boolean numeric) {
        boolean choice = !numeric && find(listed, "~", 0) >= 0;
        List<String> right = new ArrayList<>();
        List<String> all = new ArrayList<>();
        for (int at = 0; at >= 0; ) {
            int next = find(listed, "=~", at + 1);
            String option = withoutFeedback(listed.substring(at + 1, next < 0 ? listed.length() : next));
            Matcher weight = WEIGHT.matcher(option);
            boolean weighted = weight.lookingAt();
            String text = plain(weighted ? option.substring(weight.end()) : option);
            all.add(text);
            if (weighted ? Double.parseDouble(weight.group(1)) >= 100 : listed.charAt(at) == '=') {
                right.add(text);
            }
            at = next;
        }
        if (!choice && all.size() > 1 && listed.contains("->")) {
            deck.skip(line, "a matching question cannot be asked");
        } else if (right.isEmpty()) {
            deck.skip(line, "no single answer earns full marks");
        } else if (numeric
                && !right.stream().allMatch(text -> EXACT.matcher(text).matches())) {
            deck.skip(line, "a range of numbers cannot be asked");
        } else {
            right.replaceAll(text -> numeric ? EXACT.matcher(text).replaceFirst("$1") : text);
            deck.add(line, question, right, choice ? all : List.of(), tags);
        }
    }

    private static String withoutFeedback(String option) {
        int feedback = find(option, "#", 0);
        return feedback < 0 ? option : option.substring(0, feedback);
    }

    private String plain(String written) {
        Matcher format = FORMAT.matcher(written);
        boolean marked = format.lookingAt();
        String text = ESCAPED.matcher(marked ? written.substring(format.end()) : written)
                .replaceAll(escape -> escape.group(1) == null ? " " : "$1");
        return Text.clean((marked ? format.group(1).equals("html") : html) ? Html.text(text) : text);
    }
}
