package dev.parlor.questions.lettered;

import static com.google.common.base.Strings.nullToEmpty;

import dev.parlor.questions.read.Answers;
import dev.parlor.questions.read.Draft;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Format;
import dev.parlor.questions.read.Keys;
import dev.parlor.questions.read.Lines;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads questions whose choices follow them as a) b) c). A line or a star gives the answer, or a key at the end. */
public final class LetteredQuiz implements Format {
    private static final Pattern OPTION =
            Pattern.compile("(\\*)? ?\\(?([a-zA-Z])[.):][,;]? ?(\\S.*?)( ?\\*| \\((?i:correct)\\)| ?[✓✔])?");
    private static final Pattern NEXT_ON_LINE = Pattern.compile(" (?=\\*?\\(?[a-hA-H]\\) )");
    private static final Pattern MARGIN = Pattern.compile("^(?:#{1,6}|[-•]) (?=\\S)|[,;]++$");
    static final Pattern ANSWER = Pattern.compile(
            "(?i)(?:(?:correct |right )?answer|ans|correct|antwort|lösung|réponse|respuesta|cevap) ?[:=.-] ?(.+)");
    private static final Pattern EXPLANATION = Pattern.compile("(?i)(?:explanation|feedback|why) ?: ?(.+)");
    private static final Pattern NUMBER =
            Pattern.compile("(?i)(?:(?:q|question )?(\\d{1,6})[.):]|(?:q|question)[.:])[ ,;](?=\\S)");
    static final Pattern KEY_HEADING = Pattern.compile("(?i)(?:answers|answer key|key)(?::|$)(?= ?\\d|$)");
    private static final Pattern KEY = Pattern.compile("(?i)(\\d{1,6}) ?[.):=-]? ?([a-z])\\b");

    /** One question, as far as it has been read. */
    private static final class Item {
        final int line;
        final StringBuilder text = new StringBuilder();
        final List<String> options = new ArrayList<>();
        final List<String> starred = new ArrayList<>();

        /** What a line or the key says, which wins over any star. */
        final List<String> keyed = new ArrayList<>();

        String number = "";
        String explanation = "";

        Item(int line) {
            this.line = line;
        }

        /** A star that is written like that of the grade A* is a mark only if nothing else is. */
        Item settled() {
            if (keyed.isEmpty() && starred.isEmpty()) {
                options.stream()
                        .filter(option -> option.matches(".+\\*"))
                        .forEach(option -> starred.add(option.replaceFirst("\\*$", "")));
                options.replaceAll(option -> option.replaceFirst("(?<=.)\\*$", ""));
            }
            return this;
        }

        List<String> right() {
            return keyed.isEmpty() ? starred : keyed;
        }
    }

    @Override
    public boolean owns(Source source) {
        String start = source.sample();
        List<Item> items = parse(start, source.deck());
        long asked = items.stream()
                .filter(item -> item.options.size() > 1
                        && (!item.right().isEmpty()
                                || !item.number.isEmpty()
                                || item.text.toString().endsWith("?")))
                .count();
        return asked > 0
                && (asked + 2) * 2 > items.size()
                && asked * 15 > start.lines().filter(line -> !line.isBlank()).count();
    }

    @Override
    public void read(Source source, QuestionCollector deck) {
        for (Item item : parse(source.text(), deck)) {
            if (item.right().isEmpty()) {
                deck.skip(item.line, item.options.isEmpty() ? "skip.noChoices" : "skip.unmarked");
            } else {
                deck.add(new Draft(item.line, item.text.toString(), item.right())
                        .choices(item.options)
                        .explanation(item.explanation));
            }
        }
    }

    private static List<Item> parse(String text, QuestionCollector deck) {
        List<Item> items = new ArrayList<>();
        Item item = new Item(0);
        boolean gap = true;
        for (Lines lines = new Lines(text, 1); lines.hasNext(); ) {
            int at = lines.number();
            String line = MARGIN.matcher(FileText.clean(lines.next())).replaceAll("");
            Matcher heading = KEY_HEADING.matcher(line);
            if (heading.lookingAt()) {
                applyKey(line.substring(heading.end()) + "\n" + lines.ahead(Integer.MAX_VALUE), items);
                break;
            }
            if (!line.isEmpty() && (items.isEmpty() || line.length() > FileText.LONGEST || !continues(item, line))) {
                Matcher number = NUMBER.matcher(line);
                boolean numbered = number.lookingAt();
                if (gap || numbered || !item.options.isEmpty() || !item.keyed.isEmpty()) {
                    item = new Item(at);
                    items.add(item);
                    item.number = numbered ? nullToEmpty(number.group(1)) : "";
                }
                item.text
                        .append(item.text.isEmpty() ? "" : " ")
                        .append(line, numbered ? number.end() : 0, line.length());
            }
            gap = line.isEmpty();
            if (items.size() > 2 * QuestionCollector.MOST_QUESTIONS) {
                throw deck.tooManyQuestions();
            }
        }
        return items.stream().map(Item::settled).toList();
    }

    /** Takes a line that goes on with a question: choices, its answer or its explanation. */
    private static boolean continues(Item item, String line) {
        Matcher answer = ANSWER.matcher(line);
        Matcher explanation = EXPLANATION.matcher(line);
        if (answer.matches() && item.keyed.isEmpty()) {
            String key = answer.group(1);
            Matcher lettered = OPTION.matcher(key);
            Keys keys = new Keys(key.length() == 1 && Character.isLetter(key.charAt(0)), 1);
            String named = lettered.matches() && !item.options.contains(key) ? lettered.group(2) : key;
            List<String> right = keys.right(new Keys.Keyed(0, named, item.options));
            item.keyed.addAll(right.isEmpty() ? List.of(key) : right);
            return true;
        }
        if (explanation.matches() && !line.endsWith("?")) {
            item.explanation = explanation.group(1);
            return true;
        }
        int before = item.options.size();
        for (String part : NEXT_ON_LINE.split(line, 26)) {
            Matcher option = OPTION.matcher(part);
            if (option.matches() && Character.toLowerCase(option.group(2).charAt(0)) - 'a' == item.options.size()) {
                boolean grade = "*".equals(option.group(4)) && option.group(3).length() < 3;
                item.options.add(option.group(3) + (grade ? "*" : ""));
                if (option.group(1) != null || (option.group(4) != null && !grade)) {
                    item.starred.add(option.group(3));
                }
            } else if (item.options.size() == before) {
                return false;
            } else {
                item.options.add(item.options.remove(item.options.size() - 1) + " " + part);
            }
        }
        return true;
    }

    private static void applyKey(String key, List<Item> items) {
        Map<String, Item> numbered = new HashMap<>();
        items.forEach(item -> numbered.put(item.number, item));
        for (Matcher entry = KEY.matcher(key); entry.find(); ) {
            Item item = numbered.remove(entry.group(1));
            if (item != null) {
                item.keyed.addAll(Answers.atPositions(entry.group(2), item.options, 1));
            }
        }
    }
}
