package dev.parlor.questions.read;

import dev.parlor.questions.judge.Endings;
import dev.parlor.questions.judge.Slips;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a cell that may hold several answers. Only in a vocabulary list do a slash, a semicolon and a line break part them. */
public final class Alternatives {

    public static final List<String> WAYS = List.of("whole", "each", "first");

    private static final Pattern SHORT_PHRASE = Pattern.compile("\\p{L}[\\p{L}\\p{M}'’-]*+( [\\p{L}\\p{M}'’-]++){0,2}");

    private static final Pattern EITHER = Pattern.compile("\\S++ or \\S++");

    /** A bar that leaves such a part belongs to a formula, as in P(A|B) or 2|x|+1. */
    private static final Pattern TORN = Pattern.compile("|[+=<>*/^].+|.+[+=<>/^]|[^()]*+\\).*|.*\\([^)]*+");

    private final QuestionCollector deck;
    private final Optional<String> chosen;
    private final boolean vocabulary;
    private boolean said;

    /** Takes whether the file itself says that it is a vocabulary list. */
    public Alternatives(QuestionCollector deck, Dialect dialect, boolean namesLanguages) {
        this.deck = deck;
        this.chosen = dialect.get(Dialect.Setting.ANSWERS);
        this.vocabulary =
                namesLanguages || dialect.get(Dialect.Setting.LANGUAGE).isPresent();
    }

    /** Returns the answers to accept, the one to show first. A bar always parts them. */
    public List<String> of(int line, List<String> written) {
        List<String> lines = written.stream()
                .map(FileText::clean)
                .filter(each -> !each.isEmpty())
                .toList();
        String whole = String.join(" ", lines);
        List<String> parts = lines.size() > 1 ? lines : parts(whole);
        if (parts.size() < 2 || barred(whole).size() > 1) {
            return barred(whole);
        }
        String way = chosen.orElse(vocabulary ? "each" : "whole");
        if (!said && chosen.isEmpty()) {
            said = true;
            deck.note(
                    Problem.of("answers." + way, FileText.quote(String.join(" / ", lines)))
                            .at(line)
                            .helpedBy(Dialect.Setting.ANSWERS, vocabulary ? "whole" : "each"),
                    vocabulary && lines.size() == 1);
        }
        return switch (way) {
            case "first" -> parts.subList(0, 1);
            case "each" ->
                lines.size() > 1
                        ? lines
                        : Stream.concat(Stream.of(whole), parts.stream()).toList();
            default -> List.of(whole);
        };
    }

    /** "a|b" is two answers. */
    public static List<String> barred(String cell) {
        List<String> parts = Answers.split(cell, "|");
        return parts.size() < 2 || parts.stream().anyMatch(TORN.asMatchPredicate()) ? List.of(cell) : parts;
    }

    private List<String> parts(String cell) {
        List<String> genders = Endings.forms(cell);
        if (!genders.isEmpty() && (vocabulary || cell.contains("/"))) {
            return genders;
        }
        // In a vocabulary list an "or" belongs to the phrase, as in "more or less".
        if (!vocabulary && EITHER.matcher(cell).matches()) {
            return Answers.split(cell, " or ");
        }
        for (String separator : List.of(";", " / ", "/")) {
            List<String> parts = cell.contains(separator) ? Answers.split(cell, separator) : List.of();
            // In "him/her again" the slash stands between two words, and not between two answers.
            boolean inPhrase = separator.equals("/")
                    && parts.stream().map(part -> part.contains(" ")).distinct().count() > 1;
            if (parts.size() > 1 && (inPhrase || parts.stream().allMatch(part -> standsAlone(part, separator)))) {
                return inPhrase ? Slips.eitherWord(cell).skip(1).toList() : parts;
            }
        }
        return List.of();
    }

    /** A slash also joins units and names, as in km / h, and/or and AC/DC. */
    private static boolean standsAlone(String part, String separator) {
        return SHORT_PHRASE.matcher(part).matches()
                && switch (separator) {
                    case " / " -> part.length() > 1 || part.charAt(0) > 'z';
                    case "/" -> part.length() > 2 && !Character.isUpperCase(part.charAt(1));
                    default -> true;
                };
    }
}
