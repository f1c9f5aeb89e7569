package dev.parlor.questions.separated;

import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.Lines;
import dev.parlor.questions.read.Problem;
import dev.parlor.questions.read.QuestionCollector;
import java.util.List;
import java.util.regex.Pattern;

/** Removes what a word processor, a chat or Markdown puts around a list. Every line keeps its number. */
final class TypedList {
    private static final int SAMPLE = 20_000;

    private static final Pattern RULE = Pattern.compile("(?m)^(?=[ |:]*+---)(?=[-: ]*+\\|)[-|: ]++$");

    /** Two words with as many tabs between them as it took to line them up. */
    private static final Pattern LINED_UP = Pattern.compile("(?m)^([^\\t\\r\\n]++)\\t++([^\\t\\r\\n]++)$");

    /** A mark counts only where the rest of its line still divides, as that of "1.", tab, "first" does not. */
    private static final String WORDS = "(?:[\\p{L}¿¡_\\p{Pi}]|\\p{Ps}\\p{L}{2}).*?(?:[\\t,;|=→]|: | [-–—])";

    /** Not the month of the date "1. 5.", and a comma inside a number divides nothing. */
    private static final String SUM =
            "(?!\\d++\\.(?!\\d))(?:[\\p{N}\\p{Sc}\\p{Ps}]|[-−]\\d).*?(?:[\\t;|=→]|,(?!\\d)|(?<!\\d),|: | [-–—])";

    /** Before a sum, a dash is its sign. */
    private static final Pattern MARK = Pattern.compile("(?m)^ *+(?:(?:(\\d{1,6})[.)]|[•◦▪·\\uF0B7])\\h++(?=" + WORDS
            + "|" + SUM + ")|[-*]\\h++(?=" + WORDS + "))");

    private TypedList() {}

    static Lines plain(Lines body, QuestionCollector deck) {
        String sample = body.ahead(SAMPLE);
        long lines = sample.lines().filter(line -> !line.isBlank()).count();
        if (isLinedUp(sample)) {
            return new Lines(LINED_UP.matcher(body.ahead(Integer.MAX_VALUE)).replaceAll("$1\t$2"), body.number());
        }
        if (RULE.matcher(sample).find()) {
            return without(RULE, body);
        }

        List<Integer> numbers = MARK.matcher(sample)
                .results()
                .map(mark -> mark.group(1) == null ? 0 : Integer.parseInt(mark.group(1)))
                .toList();
        if (numbers.size() < 2 || numbers.size() * 2L <= lines) {
            return body;
        }
        if (numbers.subList(0, 2).equals(List.of(1, 2))) {
            deck.aside(Problem.of("list.numbers").helpedBy(Dialect.Setting.SEPARATOR));
        } else if (numbers.stream().anyMatch(number -> number > 0)) {
            return body;
        }
        return without(MARK, body);
    }

    private static boolean isLinedUp(String sample) {
        List<String> lines = sample.lines().filter(line -> !line.isBlank()).toList();
        return lines.stream().allMatch(LINED_UP.asMatchPredicate())
                && lines.stream().anyMatch(line -> line.contains("\t\t"));
    }

    private static Lines without(Pattern pattern, Lines body) {
        return new Lines(pattern.matcher(body.ahead(Integer.MAX_VALUE)).replaceAll(""), body.number());
    }
}
