package dev.parlor.math;

import dev.parlor.api.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Words sums, with the signs and the numbers that each reader knows. A term is a number, a string or a text. */
final class Sums {
    private Sums() {}

    static Text sum(Object left, Operation operation, Object right) {
        return Text.of("fact." + operation, left, right);
    }

    static Text is(Object left, Object right) {
        return Text.of("fact.solved", left, right);
    }

    static Text asked(Object left, Operation operation, Object right) {
        return Text.of("fact.asked", sum(left, operation, right));
    }

    static Text ask(String key, Object... terms) {
        return Text.of("ask." + key, terms);
    }

    static Text plus(int a, int b) {
        return is(sum(a, Operation.ADD, b), a + b);
    }

    static Text minus(int a, int b) {
        return is(sum(a, Operation.SUB, b), a - b);
    }

    static Text times(int a, int b) {
        return is(sum(a, Operation.MUL, b), a * b);
    }

    static Text over(int a, int b) {
        return is(sum(a, Operation.DIV, b), a / b);
    }

    static Text total(List<Integer> terms) {
        Object all = terms.get(0);
        for (int term : terms.subList(1, terms.size())) {
            all = sum(all, Operation.ADD, term);
        }
        return is(all, terms.stream().mapToInt(term -> term).sum());
    }

    /** Lists terms that have no decimals, which a comma would muddle. */
    static Text list(List<?> terms) {
        Text list = Text.of("term", terms.get(0));
        for (Object term : terms.subList(1, terms.size())) {
            list = Text.of("list", list, term);
        }
        return list;
    }

    /** Returns an idea and the steps that carry it out. */
    static Text working(Text idea, List<Text> steps) {
        String joint = steps.size() > 3 ? "working.next" : "working.then";
        return Text.of(
                "working",
                idea,
                steps.stream()
                        .reduce((first, next) -> Text.of(joint, first, next))
                        .orElseThrow());
    }

    /** Returns the same with its signs as words, for a voice. */
    static Text spoken(Text text) {
        if (text.isLiteral()) {
            return text;
        }
        String key = switch (text.key()) {
            case "fact.solved" -> "say.is";
            case "bond.asked" -> "say.bond.asked";
            default -> text.key().replaceFirst("^fact\\.", "say.");
        };
        return Text.of(
                key,
                text.arguments().stream()
                        .map(term -> term instanceof Text inner ? spoken(inner) : term)
                        .toArray());
    }

    /** Returns a number with its thousands set apart, which an English screen does not do by itself. */
    static Text grouped(int number) {
        return number < 1000
                ? Text.of("term", number)
                : Text.of(
                        "thousands",
                        grouped(number / 1000),
                        Integer.toString(1000 + number % 1000).substring(1));
    }

    static String fraction(int top, int bottom) {
        return top + "/" + bottom;
    }

    /** Returns so many tenths, hundredths or thousandths, with no 0 at the end of its decimals. */
    static BigDecimal decimal(int units, int places) {
        BigDecimal number = BigDecimal.valueOf(units, places).stripTrailingZeros();
        return number.setScale(Math.max(0, number.scale()));
    }

    /** Returns what each digit is worth, from the left and without the zeros. */
    static List<Integer> parts(int number) {
        List<Integer> parts = new ArrayList<>();
        for (int place = 1; place <= number; place *= 10) {
            if (number / place % 10 > 0) {
                parts.add(0, number / place % 10 * place);
            }
        }
        return parts;
    }

    static int power(int exponent) {
        return exponent == 0 ? 1 : 10 * power(exponent - 1);
    }

    static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }
}
