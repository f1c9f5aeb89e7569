package dev.parlor.questions.judge;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import dev.parlor.api.Answer;
import dev.parlor.api.Verdict.Kind;
import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A number, a time of day, or a measure of one or more parts such as 1 h 30 min.
 *
 * @param top with {@code bottom}, its value in the measure's basic unit
 * @param measure what it is an amount of, or empty
 * @param numbers each as its form has it: equal for 3.5 and 3.50, and not for 7/2 or 3 1/2
 * @param units one for each number, and empty where none is written
 */
record Quantity(BigDecimal top, BigDecimal bottom, String measure, List<String> numbers, List<String> units) {

    private static final int LONGEST = 80;
    private static final Pattern TIME = Pattern.compile(
            "(?i)(\\d{1,2})(?:(?: ?[:h] ?|\\.(?=\\d\\d(?! h).))([0-5]\\d))?(?: ?([ap])\\.? ?m\\.?| uhr| h)?");
    private static final String OCLOCK = " ?(?:h|uhr|heures?|horas?|o['’]clock)";
    private static final Pattern MONEY = Pattern.compile(
            "(?iu)(\\p{Sc}?)(\\d++) ?(\\p{Sc}|pounds?|euros?|dollars?|lira|tl|)(?: and| und| et| y| con| ve)? ?"
                    + "(?:(\\d\\d)|(\\d\\d?) ?([\\p{L}¢]++)\\.?)");
    private static final Pattern START = Pattern.compile("(-)? ?([\\p{Sc}%])? ?(-)? ?");
    private static final Pattern AND = Pattern.compile("(?i)(?<=\\p{L})(?:,? (?:and|und|et|y|ve)|,) (?=\\d)");
    /** The words of a unit's name are joined, as they are in its list. */
    private static final Pattern WITHIN_A_UNIT = Pattern.compile("(?<=\\p{L})\\.? (?=\\p{L})");

    private static final Pattern PER = Pattern.compile("(?<=\\p{L}) ?/ ?(?=\\p{L})");

    private static final String PART =
            "(?:(?:(\\d++) )?(\\d++) ?/ ?(\\d++)|([1-9]\\d{0,2}(?:[%1$s ']\\d{3})++(?!\\d)|\\d++|(?=[.%2$s]\\d))(?:[.%2$s](\\d++))?)"
                    + " ?((?:[^\\d\\s.,^]++(?:\\^?[23](?!\\d))?)?)\\.? ?";
    private static final Pattern POINTED = Pattern.compile(PART.formatted(",", ""));
    private static final Pattern WITH_COMMA = Pattern.compile(PART.formatted(".", ","));

    /** Without a language, an answer such as 2,5 speaks for itself. */
    static boolean hasDecimalComma(String answer, Locale language) {
        return language.equals(Locale.ROOT)
                ? answer.matches("\\D*(0,\\d+|[\\d.]+,(\\d{1,2}|\\d{4,}))\\D*")
                : DecimalFormatSymbols.getInstance(language).getDecimalSeparator() == ',';
    }

    /** Reads an answer. 007 and 1960s are no numbers, and in 5M the letter is no unit. */
    static Optional<Quantity> written(String answer, boolean comma) {
        return answer.matches("0\\d+|(?:1[5-9]|20)\\d0s")
                ? Optional.empty()
                : read(answer.replaceFirst("^(\\d+) ?€ ?(\\d\\d)$", comma ? "$1,$2 €" : "$1.$2 €"), comma, true);
    }

    static Optional<Quantity> typed(String reply, boolean comma) {
        return read(reply, comma, false);
    }

    /** Writes a reply in this answer's signs: 6.05 and 6h05 as 6:05, 6 € 10 as 6,10 €, 5C as 5°C, and x = 4 as 4. */
    String inItsSigns(String reply, boolean comma) {
        return switch (measure) {
            case "clock" ->
                reply.strip()
                        .replaceFirst("(?iu)^(?:at|um|à|(?:a )?las?|saat) ", "")
                        .replaceFirst("(?i)(?<=\\p{L} ?\\d\\d) ?min$", "")
                        .replaceFirst("^([01]\\d|2[0-3])([0-5]\\d)$", "$1:$2")
                        .replaceFirst("(?i)(?<=\\d)(?:\\.|" + OCLOCK + " ?)(?=\\d\\d)", ":")
                        .replaceFirst("(?i)(?<=^\\d{1,2})" + OCLOCK + "$", ":00")
                        .replaceFirst("(?i)(?<=:\\d\\d)" + OCLOCK + "$", "");
            case "sterling", "euro", "dollar", "lira" -> units.size() == 1 ? inOneUnit(reply, comma) : reply;
            case "hour_of_day" -> reply.replaceFirst("(?<=\\d)[:.]00\\b", "");
            case "celsius", "fahrenheit" -> reply.replaceFirst("(?i)(?<=\\d) ?o?([CF])\\s*$", "°$1");
            default ->
                reply.replaceFirst("^\\s*[a-z] ?= ?", "")
                        .replaceFirst("(?i)^\\s*\\d+ ?h ?[0-5]\\d(?=\\s*$)", "$0 min")
                        .replaceFirst("(?iu)^\\s*yüzde ", "%")
                        .replaceFirst("(?i)(?<=\\d) (?:and|und|et|y|tam) (?=\\d++/)", " ");
        };
    }

    /** Judges a reply, where this is the answer. */
    Kind compare(Quantity given, Answer expected) {
        boolean unitLeftOut = expected.kind() == Answer.Kind.QUANTITY
                && units.size() == 1
                && given.units.equals(List.of(""))
                && !measure.equals("clock");
        boolean inDegrees = units.get(0).startsWith("°") && given.units.equals(List.of("°"));
        if (given.numbers.equals(numbers) && (given.units.equals(units) || inDegrees || unitLeftOut)) {
            return Kind.RIGHT;
        }
        BigDecimal size = Unit.named(units.get(0), false).orElse(Unit.NONE).size();
        boolean equal = (given.measure.equals(measure) && is(given.top, given.bottom))
                || (unitLeftOut && is(given.top.multiply(size), given.bottom));
        return !equal ? Kind.WRONG : expected.has(Answer.Rule.ANY_FORM) ? Kind.RIGHT : Kind.OTHER_FORM;
    }

    /** Two digits after the unit are the small change, and so is one that has a unit of its own. */
    private String inOneUnit(String reply, boolean comma) {
        String small = switch (measure) {
            case "sterling" -> "p|pence";
            case "lira" -> "kuruş|kurus|krş?";
            default -> "c|¢|cts?|c[eé]nts?|centimes?|c[eé]ntimos?";
        };
        Matcher money = MONEY.matcher(reply.strip());
        if (!money.matches()
                || (money.group(1) + money.group(3)).isEmpty()
                || (money.group(6) != null && !money.group(6).matches("(?iu)" + small))) {
            return reply;
        }
        String change = Strings.padStart(requireNonNullElse(money.group(4), money.group(5)), 2, '0');
        return money.group(1) + money.group(2) + (comma ? "," : ".") + change + " " + money.group(3);
    }

    boolean fitsAKeypad() {
        return units.size() == 1 && (!measure.equals("clock") || units.get(0).isEmpty());
    }

    private boolean is(BigDecimal otherTop, BigDecimal otherBottom) {
        return top.multiply(otherBottom).compareTo(otherTop.multiply(bottom)) == 0;
    }

    private static Optional<Quantity> read(String written, boolean comma, boolean inCase) {
        // Most answers are words, and a set may have 100,000.
        if (written.isEmpty() || written.length() > LONGEST || Character.isLetter(written.charAt(0))) {
            return Optional.empty();
        }
        String text = PER.matcher(Keystrokes.plain(written).replace("° ", "°")).replaceAll("/");
        Matcher time = TIME.matcher(text);
        if (time.matches() && (time.group(2) != null || time.group(3) != null)) {
            return Optional.of(time(time));
        }
        text = WITHIN_A_UNIT.matcher(AND.matcher(text).replaceAll(" ")).replaceAll("_");
        Matcher start = START.matcher(text);
        boolean negative = start.lookingAt() && (start.group(1) != null || start.group(3) != null);
        Matcher part = (comma ? WITH_COMMA : POINTED).matcher(text);
        Optional<Quantity> sum = Optional.empty();
        for (int at = start.end(); at < text.length(); at = part.end()) {
            String sign = sum.isEmpty() ? requireNonNullElse(start.group(2), "") : "";
            Optional<Quantity> next = part.region(at, text.length()).lookingAt()
                    ? Unit.named(sign + part.group(6), inCase).flatMap(unit -> part(part, unit, negative))
                    : Optional.empty();
            sum = sum.isEmpty() ? next : sum.flatMap(before -> next.flatMap(before::plus));
            if (sum.isEmpty()) {
                break;
            }
        }
        return sum.filter(any -> start.group(1) == null || start.group(3) == null);
    }

    private static Optional<Quantity> part(MatchResult part, Unit unit, boolean negative) {
        BigDecimal top;
        BigDecimal bottom = BigDecimal.ONE;
        String form;
        if (part.group(2) != null) {
            String whole = requireNonNullElse(part.group(1), "");
            bottom = new BigDecimal(part.group(3));
            top = new BigDecimal("0" + whole).multiply(bottom).add(new BigDecimal(part.group(2)));
            form = whole + " " + part.group(2) + "/" + bottom;
        } else {
            String whole = part.group(4).replaceAll("\\D", "");
            top = new BigDecimal("0" + whole + "." + requireNonNullElse(part.group(5), "0"));
            form = top.stripTrailingZeros().toPlainString();
        }
        BigDecimal value = (negative ? top.negate() : top).multiply(unit.size());
        List<String> numbers = List.of((negative ? "-" : "") + form);
        return bottom.signum() > 0
                ? Optional.of(new Quantity(value, bottom, unit.measure(), numbers, List.of(unit.name())))
                : Optional.empty();
    }

    private static Quantity time(MatchResult time) {
        String half = requireNonNullElse(time.group(3), "").toLowerCase(Locale.ROOT);
        int hours = Integer.parseInt(time.group(1));
        int minutes = Integer.parseInt(requireNonNullElse(time.group(2), "0"));
        int ofDay = half.isEmpty() ? hours : hours % 12 + (half.equals("p") ? 12 : 0);
        BigDecimal value = BigDecimal.valueOf(60L * ofDay + minutes);
        return new Quantity(value, BigDecimal.ONE, "clock", List.of(hours + ":" + minutes), List.of(half));
    }

    private Optional<Quantity> plus(Quantity next) {
        return Optional.of(new Quantity(
                        top.multiply(next.bottom).add(next.top.multiply(bottom)),
                        bottom.multiply(next.bottom),
                        measure,
                        Stream.concat(numbers.stream(), next.numbers.stream()).toList(),
                        Stream.concat(units.stream(), next.units.stream()).toList()))
                .filter(any -> !measure.isEmpty()
                        && (measure.equals(next.measure)
                                || (measure.equals("euro") && next.units.equals(List.of("¢")))));
    }
}
