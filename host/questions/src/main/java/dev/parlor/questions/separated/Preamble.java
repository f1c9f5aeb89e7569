package dev.parlor.questions.separated;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Lines;
import dev.parlor.questions.read.Problem;
import dev.parlor.questions.read.QuestionCollector;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines in which a text file describes itself: Anki's {@code #key:value}, and Excel's {@code sep=;}. */
public record Preamble(Map<String, String> anki, Optional<String> separator, Lines body) {
    private static final Pattern ANKI = Pattern.compile(
            "(?is)\"?#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column) ?:(.*)");

    /** What a spreadsheet adds when it saves such a line again. */
    private static final CharMatcher PADDING = CharMatcher.anyOf(",;\t\"");

    private static final Pattern COMMENT_BEFORE_SETTING = Pattern.compile("(?i)(?:#.*+\\R)+?#(?:separator|html):");
    private static final Pattern EXCEL = Pattern.compile("(?i)\"?sep=(.)\"?[,;\\s]*+");

    public static Preamble of(String text, QuestionCollector deck) {
        Map<String, String> anki = new HashMap<>();
        Optional<String> separator = Optional.empty();
        Lines lines = new Lines(text, 1);
        for (; lines.hasNext(); lines.next()) {
            String line = lines.peek();
            Matcher setting = ANKI.matcher(line.stripLeading());
            Matcher excel = EXCEL.matcher(line);
            if (setting.matches()) {
                String key = FileText.fold(setting.group(1));
                String bare = PADDING.trimTrailingFrom(setting.group(2));
                // A separator may itself be written as one of those signs.
                String value =
                        bare.isEmpty() && key.equals("separator") ? Ascii.truncate(setting.group(2), 1, "") : bare;
                anki.put(key, key.equals("columns") ? value : value.strip());
                if (key.equals("separator") && !value.isEmpty()) {
                    separator = Optional.of(Separators.named(value.isBlank() ? value : value.strip(), deck));
                }
            } else if (excel.matches()) {
                separator = Optional.of(Separators.named(excel.group(1), deck));
            } else if (line.startsWith("#")
                    && !anki.isEmpty()
                    && separator.filter(line::contains).isEmpty()
                    && !line.contains("\t")) {
                deck.aside(Problem.of("anki.comment").at(lines.number()));
            } else if ((line.startsWith("# ") && !line.matches("(?s)# (of |\\s*+[,;|\t]).*"))
                    || COMMENT_BEFORE_SETTING.matcher(lines.ahead(1000)).lookingAt()) {
                deck.skip(lines.number(), "skip.comment");
            } else if (!line.isBlank()) {
                break;
            }
        }
        // A spreadsheet that saves such a file again keeps the line, but uses a separator of its own.
        return new Preamble(anki, separator.filter(lines.ahead(100_000)::contains), lines);
    }

    public boolean isAnki() {
        return !anki.isEmpty();
    }

    public String get(String key) {
        return anki.getOrDefault(key, "");
    }
}
