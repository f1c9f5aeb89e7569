package dev.parlor.questions.gift;

import dev.parlor.questions.read.Answers;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Format;
import dev.parlor.questions.read.Lines;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Divides a file in Moodle's GIFT format into its questions. */
public final class Gift implements Format {
    private static final Pattern ANSWERS = Pattern.compile(
            "(?<!\\\\)\\{\\s*+(?:[=~#>]|\\d*:[A-Z_]+:|(?i:T|F|TRUE|FALSE)\\s*+[#}])|[?.:] ?\\{[^{}\\n]*+}[ \\t]*+(?:\\n|$)");
    private static final String CATEGORY = "$CATEGORY:";

    /** A table may quote a line of GIFT, so a fair share of the lines outside braces must lead to answers. */
    @Override
    public boolean owns(Source source) {
        Lines lines = new Lines(source.text(), 1);
        StringBuilder sample = new StringBuilder();
        int outside = 0;
        int paragraphs = 0;
        boolean open = false;
        boolean gap = true;
        while (lines.hasNext() && sample.length() < 100_000) {
            String line = lines.next().strip();
            if (line.startsWith(CATEGORY)) {
                return true;
            }
            if (line.isEmpty()) {
                gap = true;
            } else if (!line.startsWith("//")) {
                sample.append(line, 0, Math.min(line.length(), 100_000)).append('\n');
                outside += open ? 0 : 1;
                paragraphs += gap && !open ? 1 : 0;
                gap = false;
                open = isOpenAfter(line, open);
            }
        }
        long questions = ANSWERS.matcher(sample).results().count();
        boolean titled = sample.indexOf("::") == 0;
        return questions > 0 && (titled || questions * 2 > outside || (paragraphs > 1 && questions * 2 >= paragraphs));
    }

    @Override
    public void read(Source source, QuestionCollector deck) {
        List<String> tags = new ArrayList<>();
        StringBuilder block = new StringBuilder();
        int start = 0;
        boolean open = false;
        boolean answered = false;
        for (Lines lines = new Lines(source.text(), 1); lines.hasNext(); ) {
            int number = lines.number();
            String line = FileText.clean(lines.next());
            if (line.startsWith("//")) {
                continue;
            }
            boolean category = line.startsWith(CATEGORY);
            boolean opens = GiftQuestion.find(line, "{", 0) >= 0;
            // Moodle wants an empty line between questions and none inside one. People slip in both ways.
            boolean ends = line.isEmpty() ? !open : category || (answered && (opens || line.startsWith("::")));
            if (ends && !block.isEmpty()) {
                GiftQuestion.read(start, block.toString(), tags, deck);
                block.setLength(0);
                open = false;
                answered = false;
            }
            if (category) {
                tags = Answers.category(line.substring(CATEGORY.length()));
            } else if (!line.isEmpty()) {
                start = block.isEmpty() ? number : start;
                block.append(line).append('\n');
                open = isOpenAfter(line, open);
                answered |= opens;
            }
        }
        if (!block.isEmpty()) {
            GiftQuestion.read(start, block.toString(), tags, deck);
        }
    }

    private static boolean isOpenAfter(String line, boolean before) {
        boolean open = before;
        for (int at = GiftQuestion.find(line, "{}", 0); at >= 0; at = GiftQuestion.find(line, "{}", at + 1)) {
            open = line.charAt(at) == '{';
        }
        return open;
    }
}
