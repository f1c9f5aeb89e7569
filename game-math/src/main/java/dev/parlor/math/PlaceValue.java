package dev.parlor.math;

import static dev.parlor.math.Operation.DIV;
import static dev.parlor.math.Operation.MUL;
import static dev.parlor.math.Sums.ask;
import static dev.parlor.math.Sums.asked;
import static dev.parlor.math.Sums.decimal;
import static dev.parlor.math.Sums.is;
import static dev.parlor.math.Sums.list;
import static dev.parlor.math.Sums.minus;
import static dev.parlor.math.Sums.over;
import static dev.parlor.math.Sums.parts;
import static dev.parlor.math.Sums.plus;
import static dev.parlor.math.Sums.power;
import static dev.parlor.math.Sums.sum;
import static dev.parlor.math.Sums.times;
import static dev.parlor.math.Sums.total;

import dev.parlor.api.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Counting, what digits are worth, rounding, and numbers below zero. */
final class PlaceValue {
    static final List<TopicSkill> SKILLS = List.of(
            new TopicSkill("counting", 1, d -> counting(d.in(d.by(6, 11, 14), d.by(10, 15, 20)))),
            new TopicSkill("one-more-or-less", 1, d -> moreOrLess(d.in(2, d.by(19, 49, 99)), 1, d.flip())),
            new TopicSkill("counting-in-steps", 1, d -> inSteps(d.among(2, 10, 5), d.in(1, 7))),
            new TopicSkill("tens-and-ones", 2, d -> blocks(d.in(11, d.by(39, 69, 99)))),
            new TopicSkill("comparing", 2, PlaceValue::comparing),
            new TopicSkill("number-line", 2, PlaceValue::numberLine),
            new TopicSkill("hundreds-tens-and-ones", 3, d -> blocks(d.in(101, d.by(199, 399, 599)))),
            new TopicSkill(
                    "ten-or-a-hundred-more",
                    3,
                    d -> moreOrLess(d.in(101, d.by(299, 599, 899)), d.of(10, 100), d.flip())),
            new TopicSkill("ordering", 3, d -> ordering(d.several(4, d.by(100, 300, 560), d.by(999, 499, 620)))),
            new TopicSkill("digits-to-thousands", 4, d -> digit(d, d.by(3, 4, 4))),
            new TopicSkill("rounding", 4, d -> rounding(d, d.by(999, 4999, 9499), d.among(10, 100, 1000))),
            new TopicSkill("below-zero", 4, d -> belowZero(d.in(1, d.by(4, 8, 12)), d.in(1, d.by(4, 8, 12)))),
            new TopicSkill("roman-to-100", 4, d -> roman(d.in(4, d.by(20, 50, 100)))),
            new TopicSkill(
                    "rounding-large-numbers",
                    5,
                    d -> rounding(d, d.by(99_999, 499_999, 949_999), d.among(1000, 10_000, 100_000))),
            new TopicSkill("powers-of-ten", 5, PlaceValue::powersOfTen),
            new TopicSkill("roman-to-1000", 5, d -> roman(d.in(101, d.by(399, 699, 1000)))),
            new TopicSkill("digits-to-millions", 6, d -> digit(d, d.by(5, 6, 7))),
            new TopicSkill("across-zero", 6, d -> acrossZero(d.in(2, d.by(9, 19, 39)), d.in(2, d.by(9, 19, 39)))),
            new TopicSkill("sequences", 6, d -> sequence(d.in(1, 20), d.in(3, d.by(6, 9, 12)), d.by(6, 10, 20))));

    private static final List<Integer> VALUES = List.of(1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1);
    private static final List<String> NUMERALS =
            List.of("M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I");

    private PlaceValue() {}

    private static Problem counting(int count) {
        int full = count > 10 ? 10 : 5;
        return Problem.whole(ask("count"), count)
                .showing(Counters.frames(count, 0))
                .because(count > 10 ? "fullFrame" : "fullRow", plus(full, count - full))
                .unless(count - 1, "count")
                .unless(count + 1, "count");
    }

    private static Problem moreOrLess(int number, int step, boolean more) {
        int answer = more ? number + step : number - step;
        return Problem.whole(ask(more ? "more" : "less", step, number), answer)
                .because(more ? "more" : "less", more ? plus(number, step) : minus(number, step))
                .taughtBy(Scales.jumps(List.of(Math.min(number, answer), Math.max(number, answer)), List.of(step)))
                .unless(2 * number - answer, "way");
    }

    private static Problem inSteps(int step, int first) {
        List<Integer> numbers =
                IntStream.range(first, first + 4).mapToObj(at -> at * step).toList();
        return Problem.whole(ask("next", list(numbers.subList(0, 3))), numbers.get(3))
                .because("sameJump", plus(numbers.get(2), step))
                .taughtBy(Scales.jumps(numbers, Collections.nCopies(3, "+" + step)))
                .unless(numbers.get(2) + 1, "ones");
    }

    private static Problem blocks(int number) {
        return Problem.whole(ask("blocks"), number)
                .showing(Counters.blocks(number))
                .because(
                        number < 100 ? "rods" : "flats",
                        parts(number).size() > 1 ? total(parts(number)) : Text.of("term", number))
                .unless(number / 100 + number / 10 % 10 + number % 10, "pieces");
    }

    private static Problem comparing(Dice d) {
        int left = d.in(11, d.by(39, 69, 98));
        int right = d.of(left, left % 10 * 10 + left / 10, d.in(11, 99), left / 10 * 10 + d.in(0, 9));
        String sign = left < right ? "<" : left > right ? ">" : "=";
        return Problem.choice(ask("sign", left, right), sign, List.of("<", "=", ">"))
                .inOrder()
                .because("compare", Text.literal(left + " " + sign + " " + right))
                .unless(left < right ? ">" : left > right ? "<" : "", "sign");
    }

    private static Problem numberLine(Dice d) {
        int step = d.among(10, 5, 2);
        int arrow = d.in(2, 9);
        return Problem.whole(ask("arrow"), step * arrow)
                .showing(Scales.line(0, 10 * step, 10, arrow))
                .because("oneStep", over(10 * step, 10), times(arrow, step))
                .unless(arrow, "ones");
    }

    private static Problem ordering(List<Integer> numbers) {
        List<Integer> sorted = numbers.stream().sorted().toList();
        return Problem.order(sorted).because("fromLeft", list(sorted));
    }

    /** Its digits all differ, so that the question names one place. */
    private static Problem digit(Dice d, int length) {
        List<Integer> digits = d.several(length, 1, 9);
        int number = digits.stream().reduce(0, (left, digit) -> 10 * left + digit);
        int at = d.in(0, length - 2);
        int place = power(length - 1 - at);
        int digit = digits.get(at);
        return Problem.whole(ask("digit", digit, Sums.grouped(number)), digit * place)
                .because("place", times(digit, place))
                .unless(digit, "digit")
                .unless(digit * place / 10, "place")
                .unless(digit * place * 10, "place");
    }

    private static Problem rounding(Dice d, int most, int unit) {
        int number = d.in(unit + 1, most, any -> any % unit != 0);
        int below = number / unit * unit;
        boolean up = number - below >= unit / 2;
        int answer = up ? below + unit : below;
        return Problem.whole(ask("round", Sums.grouped(number), Sums.grouped(unit)), answer)
                .because(Text.of(up ? "how.roundUp" : "how.roundDown", number, below + unit / 2, answer))
                .taughtBy(Scales.between(below, below + unit, number))
                .unless(up ? below : below + unit, "round");
    }

    private static Problem belowZero(int start, int beyond) {
        return Problem.whole(ask("countBack", start, start + beyond), -beyond)
                .because("viaZero", minus(start, start), minus(0, beyond))
                .taughtBy(Scales.jumps(List.of(-beyond, 0, start), List.of(beyond, start)))
                .unless(beyond, "minus");
    }

    private static Problem roman(int number) {
        StringBuilder numeral = new StringBuilder();
        List<Text> steps = new ArrayList<>();
        for (int part : parts(number)) {
            steps.add(is(numeral(part), part));
            numeral.append(numeral(part));
        }
        if (steps.size() > 1) {
            steps.add(total(parts(number)));
        }
        int allAdded = numeral.chars()
                .map(letter -> VALUES.get(NUMERALS.indexOf(Character.toString(letter))))
                .sum();
        return Problem.whole(ask("roman", numeral.toString()), number)
                .because(Text.of("how.roman"), steps)
                .unless(allAdded, "roman");
    }

    private static String numeral(int number) {
        StringBuilder numeral = new StringBuilder();
        int left = number;
        for (int at = 0; at < VALUES.size(); at++) {
            numeral.append(NUMERALS.get(at).repeat(left / VALUES.get(at)));
            left %= VALUES.get(at);
        }
        return numeral.toString();
    }

    private static Problem powersOfTen(Dice d) {
        int zeros = d.among(1, 2, 3);
        int digits = d.in(11, 999, any -> any % 10 != 0);
        int places = d.in(1, 3);
        boolean up = d.flip();
        BigDecimal from = decimal(digits, up ? places : places - zeros);
        BigDecimal to = decimal(digits, up ? places - zeros : places);
        return Problem.decimal(asked(from, up ? MUL : DIV, power(zeros)), to)
                .because(up ? "moveLeft" : "moveRight", is(sum(from, up ? MUL : DIV, power(zeros)), to))
                .unless(from, "zeros")
                .unless(decimal(digits, up ? places + zeros : places - 2 * zeros), "way");
    }

    private static Problem acrossZero(int below, int above) {
        return Problem.whole(ask("warmer", -below, above), below + above)
                .because("viaZero", plus(below, above))
                .taughtBy(Scales.jumps(List.of(-below, 0, above), List.of(below, above)))
                .unless(Math.abs(above - below), "bothSides");
    }

    private static Problem sequence(int first, int step, int place) {
        return Problem.whole(
                        ask("term", list(List.of(first, first + step, first + 2 * step)), place),
                        first + (place - 1) * step)
                .because("term", times(place - 1, step), plus(first, (place - 1) * step))
                .unless(first + place * step, "term");
    }
}
