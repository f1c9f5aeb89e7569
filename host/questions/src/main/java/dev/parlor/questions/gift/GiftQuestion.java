package dev.parlor.questions.gift;

import dev.parlor.questions.judge.AnswerKind;
import dev.parlor.questions.read.Answers;
import dev.parlor.questions.read.Draft;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Html;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Shares;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes a card of one GIFT question, or says why it cannot be asked. */
final class GiftQuestion {
    private static final Pattern FORMAT = Pattern.compile("\\s*+\\[(html|moodle|plain|markdown)]");
    private static final Pattern WEIGHT = Pattern.compile("\\s*+%(-?\\d{1,3}(?:\\.\\d++)?)%");
    private static final Pattern ESCAPED = Pattern.compile("\\\\([~=#{}:\\\\])|\\\\n");
    private static final Pattern EXACT =
            Pattern.compile("([-+]?(?:\\d++(?:\\.\\d++)?|\\.\\d++))(?:\\s*+:\\s*+0++(?:\\.0*+)?)?");

    /** How an embedded answer starts, which banks of GIFT often hold. */
    private static final Pattern CLOZE = Pattern.compile("\\d*+:(SA|MW|SHORT|MC|MULTI|MR|NM|NUM)([A-Z_]*+):");

    private final int line;
    private final List<String> tags;
    private final QuestionCollector deck;
    private String format = "moodle";
    private String picture = "";
    private String explanation = "";
    private boolean inCase;

    private GiftQuestion(int line, List<String> tags, QuestionCollector deck) {
        this.line = line;
        this.tags = tags;
        this.deck = deck;
    }

    static void read(int line, String block, List<String> tags, QuestionCollector deck) {
        if (block.length() > FileText.LONGEST) {
            deck.skip(line, "skip.tooLong");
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
        Matcher marked = FORMAT.matcher(text);
        format = marked.lookingAt() ? marked.group(1) : format;
        int open = find(text, "{", 0);
        int close = open < 0 ? -1 : find(text, "}", open);
        if (close < 0) {
            deck.skip(line, open < 0 ? "skip.noBraces" : "skip.openBrace");
        } else if (find(text, "{", open + 1) >= 0) {
            deck.skip(line, "skip.twoSets");
        } else {
            String after = text.substring(close + 1);
            Html asked = words(text.substring(0, open) + (plain(after).isEmpty() ? "" : "_____") + after, format);
            String question = FileText.clean(asked.text());
            picture = asked.picture().replace("@@PLUGINFILE@@/", "");
            String body = text.substring(open + 1, close).strip();
            answer(question.isEmpty() && picture.isEmpty() ? plain(title) : question, body);
        }
    }

    private void answer(String question, String body) {
        Matcher cloze = CLOZE.matcher(body);
        if (cloze.lookingAt()) {
            String type = cloze.group(1);
            inCase = type.matches("SA|MW|SHORT") && cloze.group(2).endsWith("C");
            String listed =
                    ("~" + body.substring(cloze.end())).replace("~~", "~").replace("~=", "=");
            options(question, listed, type.startsWith("N"), type.matches("MC|MULTI|MR"));
            return;
        }
        if (body.startsWith(">")) {
            // Its settings have the first line, and each item one of its own.
            List<String> items = body.lines()
                    .skip(1)
                    .filter(item -> !item.startsWith("####"))
                    .map(this::plain)
                    .toList();
            deck.add(draft(question, items, items).kind(Optional.of(AnswerKind.ORDER)));
            return;
        }
        boolean numeric = body.startsWith("#") && !body.startsWith("####");
        String answers = numeric ? body.substring(1).strip() : body;
        int general = answers.indexOf("####");
        explanation = general < 0 ? "" : plain(answers.substring(general + 4));
        String verdict = FileText.fold(withoutFeedback(answers));
        if (!numeric && List.of("t", "true", "f", "false").contains(verdict)) {
            deck.add(draft(question, List.of(verdict.startsWith("t") ? "True" : "False"), List.of("True", "False")));
        } else if (verdict.isEmpty()) {
            deck.skip(line, "skip.essay");
        } else {
            String listed = general < 0 ? answers : answers.substring(0, general);
            boolean choice = !numeric && find(listed, "~", 0) >= 0;
            options(question, find(listed, "=~", 0) == 0 ? listed : "=" + listed, numeric, choice);
        }
    }

    private void options(String question, String listed, boolean numeric, boolean choice) {
        List<Double> shares = new ArrayList<>();
        List<String> all = new ArrayList<>();
        for (int at = 0; at >= 0; ) {
            int next = find(listed, "=~", at + 1);
            String option = withoutFeedback(listed.substring(at + 1, next < 0 ? listed.length() : next));
            Matcher weight = WEIGHT.matcher(option);
            boolean weighted = weight.lookingAt();
            // Moodle compares a short answer with what is typed, so it is never markup.
            Html text = words(weighted ? option.substring(weight.end()) : option, choice ? format : "plain");
            all.add(FileText.clean(text.text()));
            shares.add(weighted ? Double.parseDouble(weight.group(1)) : listed.charAt(at) == '=' ? 100 : 0);
            at = next;
        }
        Shares marked = Shares.of(all, shares, choice);
        List<String> right = new ArrayList<>(marked.right());
        if (!choice && all.size() > 1 && listed.contains("->")) {
            deck.skip(line, "skip.matching");
        } else if (right.isEmpty()) {
            deck.skip(line, "skip.noFullMarks");
        } else if (numeric
                && !right.stream().allMatch(text -> EXACT.matcher(text).matches())) {
            deck.skip(line, "skip.range");
        } else {
            right.replaceAll(text -> numeric
                    ? Answers.number(EXACT.matcher(text).replaceFirst("$1"))
                    : choice ? text : Answers.withoutWildcards(text, line, deck));
            deck.add(draft(question, right, choice ? all : List.of())
                    .kind(marked.kind())
                    .strict(marked.wrong(), inCase)
                    .pointed(numeric));
        }
    }

    private static String withoutFeedback(String option) {
        int feedback = find(option, "#", 0);
        return feedback < 0 ? option : option.substring(0, feedback);
    }

    private Draft draft(String question, List<String> right, List<String> choices) {
        return new Draft(line, question, right)
                .choices(choices)
                .tags(tags)
                .picture(picture)
                .explanation(explanation);
    }

    private String plain(String written) {
        return FileText.clean(words(written, format).text());
    }

    /** Reads a text in the format that it names, or else in this one. */
    private static Html words(String written, String otherwise) {
        Matcher marked = FORMAT.matcher(written);
        boolean named = marked.lookingAt();
        String text = ESCAPED.matcher(named ? written.substring(marked.end()) : written)
                .replaceAll(escape -> escape.group(1) == null ? " " : "$1");
        return switch (named ? marked.group(1) : otherwise) {
            case "html" -> Html.of(text);
            case "plain" -> new Html(List.of(text), "");
            default -> Html.ifMarkedUp(text);
        };
    }
}
