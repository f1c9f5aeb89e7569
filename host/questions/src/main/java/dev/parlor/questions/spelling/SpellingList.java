package dev.parlor.questions.spelling;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.Draft;
import dev.parlor.questions.read.FileText;
import dev.parlor.questions.read.Format;
import dev.parlor.questions.read.InSentence;
import dev.parlor.questions.read.Lines;
import dev.parlor.questions.read.Problem;
import dev.parlor.questions.read.QuestionCollector;
import dev.parlor.questions.read.Source;
import dev.parlor.questions.table.Header;
import dev.parlor.questions.table.Heading;
import dev.parlor.questions.table.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads words that have no questions: one on a line or with commas between them, perhaps inside a letter. */
public final class SpellingList implements Format {
    private static final String WORD = "\\p{L}[\\p{L}\\p{M}'’-]{0,40}+(?: \\p{L}[\\p{L}\\p{M}'’-]{0,40}+){0,2}";
    private static final Pattern ALONE = Pattern.compile(WORD);
    private static final Pattern LISTED =
            Pattern.compile("(?:\\d{1,6}(?:[.):] ?|,? |,)|[-*•◦▪·–\\uF0B7] ?)(" + WORD + ")[,;.]*+");
    private static final Pattern QUOTED = Pattern.compile("\"(" + WORD + ")\"[,;]*+|(" + WORD + ")(?:,,++|;++)");
    private static final Pattern BETWEEN = Pattern.compile(" ?[,;] ?(?:and )?| and (?=[^,;]*+$)");
    private static final Pattern PAIR = Pattern.compile("\\S ?(?:[,;|=→]|: | [-–—] | -> ) ?\\S");
    private static final Pattern COURTESY = Pattern.compile(
            "(?i)(?:dear|hi|hello|mrs?|ms|miss|sent from|best|kind|many) .*|thanks|thank you|regards|good luck");

    private static final Pattern HEADING =
            Pattern.compile("(?i)(.* )?(words|spellings|list|week|group|extension|challenge|bonus)( .*)?");

    /** How a line gives words, from the surest way down. */
    private enum Shape {
        LISTED,
        COMMAS,
        ALONE,
        OTHER
    }

    private record Entry(
            int line,
            String text,
            Shape shape,
            List<String> words,
            Optional<InSentence> example,
            List<String> spellings) {
        Entry(int line, String text, Shape shape, List<String> words) {
            this(line, text, shape, words, Optional.empty(), List.of());
        }

        boolean isCapitalised() {
            return Character.isUpperCase(text.charAt(0));
        }
    }

    @Override
    public boolean owns(Source source) {
        List<Entry> entries = entries(source.sample(), source.deck());
        Shape shape = shape(entries);
        List<Entry> taken =
                entries.stream().filter(entry -> entry.shape() == shape).toList();
        int words = taken.stream().mapToInt(entry -> entry.words().size()).sum();
        long pairs = entries.stream()
                .filter(entry -> entry.shape() != shape && isPair(entry.text()))
                .count();
        // Where every line has a separator, it is a table of words and sentences.
        boolean table = taken.stream()
                .allMatch(entry ->
                        entry.example().filter(example -> !example.bracketed()).isPresent());
        return pairs * 2 < words
                && !table
                && switch (shape) {
                    case OTHER -> false;
                    case COMMAS -> entries.size() == 1 || (pairs <= taken.size() + 1 && !areRows(taken));
                    // A number, a separator and a word may well be a question and its answer.
                    case LISTED ->
                        words * 4 >= entries.size()
                                && !taken.stream()
                                        .allMatch(entry -> entry.text().matches("(?s)\\d++(,|\\.?\t|: ).*"));
                    case ALONE -> words * 4 >= entries.size();
                };
    }

    /** A table has bare commas, or a header, or the same few cells in most rows. */
    private static boolean areRows(List<Entry> lines) {
        List<String> first = lines.get(0).words();
        long asWide = lines.stream()
                .filter(entry -> entry.words().size() == first.size())
                .count();
        return lines.stream().anyMatch(entry -> !entry.text().contains(", "))
                || new Header(Row.of(0, first)).isCertain()
                || (asWide > 1 && asWide * 3 > lines.size() * 2L && first.size() < 5);
    }

    @Override
    public void read(Source source, QuestionCollector deck) {
        List<Entry> entries = entries(source.text(), deck);
        Shape shape = shape(entries);
        boolean letter = entries.stream().anyMatch(entry -> entry.shape() == Shape.OTHER);
        int phrases = 0;
        // Among words in small letters, one with a capital may be a heading.
        boolean small = shape == Shape.ALONE
                && entries.stream().filter(Entry::isCapitalised).count() * 2 < entries.size();
        List<String> doubtful = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            boolean standsOut = entry.shape() == Shape.ALONE
                    && entry.example().isEmpty()
                    && (shape != Shape.ALONE || (small && entry.isCapitalised()));
            boolean heading = (i == 0 && entries.size() > 1 && Heading.namesWords(entry.text()))
                    || (standsOut && HEADING.matcher(entry.text()).matches());
            if (heading
                    || (entry.shape() != shape && (letter || entry.shape() == Shape.OTHER))
                    || (letter && shape == Shape.ALONE && entry.example().isEmpty() && isApart(entries, i))) {
                deck.skip(entry.line(), "skip.notAWord", FileText.quote(entry.text()));
            } else {
                String sentence = entry.example().map(InSentence::sentence).orElse("");
                for (String word : entry.words()) {
                    List<String> spellings = new ArrayList<>(entry.spellings());
                    spellings.add(0, word);
                    deck.add(new Draft(entry.line(), "", spellings)
                            .wordAlone(true)
                            .explanation(sentence));
                }
                doubtful.addAll(standsOut ? entry.words() : List.of());
                phrases += entry.words().size() == 1 && entry.words().get(0).contains(" ") ? 1 : 0;
            }
        }
        if (!doubtful.isEmpty()) {
            deck.note(
                    Problem.of("spelling.headings", FileText.quoteAll(doubtful)),
                    doubtful.stream().noneMatch(word -> word.contains(" ")));
        }
        entries.stream()
                .filter(entry -> !entry.spellings().isEmpty())
                .findFirst()
                .ifPresent(entry -> deck.note(entry.line(), "spelling.second", FileText.quote(entry.text())));
        if (phrases * 2 > entries.size()) {
            deck.note(Problem.of("spelling.read").helpedBy(Dialect.Setting.SEPARATOR));
        }
    }

    /** In a letter, the words stand together, and a name or a greeting stands by itself. */
    private static boolean isApart(List<Entry> entries, int index) {
        Entry entry = entries.get(index);
        boolean mayBeAName =
                entry.text().contains(" ") || Character.isUpperCase(entry.text().charAt(0));
        boolean inABlock = entries.subList(Math.max(0, index - 1), Math.min(entries.size(), index + 2)).stream()
                .anyMatch(other -> other.shape() == Shape.ALONE
                        && Math.abs(other.line() - entry.line()) == 1
                        && !COURTESY.matcher(other.text()).matches());
        return COURTESY.matcher(entry.text()).matches() || (mayBeAName && !inABlock);
    }

    /** Returns the way in which most of the words are given. */
    private static Shape shape(List<Entry> entries) {
        Map<Shape, Integer> weights = new EnumMap<>(Map.of(Shape.OTHER, 0));
        entries.forEach(entry -> weights.merge(
                entry.shape(), entry.words().size() * (entry.shape() == Shape.ALONE ? 1 : 2), Integer::sum));
        return Collections.max(weights.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static boolean isPair(String text) {
        return text.contains("\t") || PAIR.matcher(text).find();
    }

    private static List<Entry> entries(String text, QuestionCollector deck) {
        List<Entry> entries = new ArrayList<>();
        for (Lines lines = new Lines(text, 1); lines.hasNext(); ) {
            int number = lines.number();
            String line = lines.next().strip();
            if (!line.matches("[,;\"]*+")) {
                List<String> spellings = new ArrayList<>();
                List<String> forms = new ArrayList<>();
                Entry bare = entry(number, Marks.strip(line, spellings, forms));
                List<String> words =
                        Stream.concat(bare.words().stream(), forms.stream()).toList();
                boolean marked = bare.words().size() == 1
                        && bare.example().isEmpty()
                        && (!spellings.isEmpty() || !forms.isEmpty());
                entries.add(marked ? new Entry(number, line, bare.shape(), words, Optional.empty(), spellings) : bare);
            }
            if (entries.size() > 2 * QuestionCollector.MOST_QUESTIONS) {
                throw deck.tooManyQuestions();
            }
        }
        return entries;
    }

    private static Entry entry(int number, String written) {
        Optional<InSentence> example = InSentence.of(written);
        if (example.isPresent()) {
            Shape shape = Character.isDigit(written.charAt(0)) ? Shape.LISTED : Shape.ALONE;
            return new Entry(number, written, shape, List.of(example.get().word()), example, List.of());
        }
        String line = FileText.clean(written).replaceFirst("^(> ?)++", "");
        Matcher listed = LISTED.matcher(line);
        Matcher quoted = QUOTED.matcher(line);
        if (listed.matches() && !written.replaceFirst("^\\S{1,7}\t", "").contains("\t")) {
            return new Entry(number, written, Shape.LISTED, List.of(listed.group(1)));
        }
        if (written.contains("\t")) {
            return new Entry(number, written, Shape.OTHER, List.of());
        }
        if (ALONE.matcher(line).matches() || quoted.matches()) {
            String word = quoted.matches() ? requireNonNullElse(quoted.group(1), quoted.group(2)) : line;
            return new Entry(number, line, Shape.ALONE, List.of(word));
        }
        // A word and a comma is a greeting where it has a capital.
        if (line.endsWith(",")
                && Character.isLowerCase(line.charAt(0))
                && ALONE.matcher(line).region(0, line.length() - 1).matches()) {
            return new Entry(number, line, Shape.ALONE, List.of(line.substring(0, line.length() - 1)));
        }
        String list = line.substring(line.lastIndexOf(": ") + 1).strip().replaceFirst("[.,;]$", "");
        List<String> words = List.of(BETWEEN.split(list, QuestionCollector.MOST_QUESTIONS + 2));
        boolean commas = words.size() > 2
                && !(list.contains(",") && list.contains(";"))
                && words.stream().allMatch(word -> ALONE.matcher(word).matches());
        return new Entry(number, line, commas ? Shape.COMMAS : Shape.OTHER, commas ? words : List.of());
    }
}
