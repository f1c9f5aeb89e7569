package dev.parlor.math;

import static dev.parlor.math.Operation.ADD;
import static dev.parlor.math.Operation.DIV;
import static dev.parlor.math.Operation.MUL;
import static dev.parlor.math.Operation.SUB;
import static dev.parlor.math.Sums.ask;
import static dev.parlor.math.Sums.asked;
import static dev.parlor.math.Sums.gcd;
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
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The four operations beyond the facts that are known by heart. */
final class WrittenMethods {
    static final List<TopicSkill> SKILLS = List.of(
            new TopicSkill("missing-numbers", 1, d -> missing(d.in(1, d.by(5, 8, 10)), d.in(1, d.by(4, 7, 10)))),
            new TopicSkill("equal-rows", 1, d -> rows(d.in(2, 4), d.among(2, 5, 3, 4))),
            new TopicSkill("adding-to-100", 2, d -> adding(d, d.by(40, 70, 100))),
            new TopicSkill("subtracting-to-100", 2, d -> subtracting(d, d.by(40, 70, 99))),
            new TopicSkill("adding-hundreds", 3, d -> adding(d, d.by(400, 700, 1000))),
            new TopicSkill("subtracting-hundreds", 3, d -> subtracting(d, d.by(400, 700, 999))),
            new TopicSkill(
                    "two-digits-times-one", 3, d -> multiplying(d, 13, d.by(25, 49, 99), d.among(2, 5, 3, 4, 8))),
            new TopicSkill("adding-thousands", 4, d -> adding(d, d.by(4000, 7000, 10_000))),
            new TopicSkill("subtracting-thousands", 4, d -> subtracting(d, d.by(4000, 7000, 9999))),
            new TopicSkill(
                    "three-digits-times-one", 4, d -> multiplying(d, 101, d.by(249, 499, 999), d.in(3, d.by(5, 7, 9)))),
            new TopicSkill("short-division", 4, d -> dividing(d.in(13, d.by(24, 60, 110)), d.in(3, d.by(4, 6, 9)))),
            new TopicSkill(
                    "large-sums",
                    5,
                    d -> d.flip()
                            ? adding(d, d.by(40_000, 99_999, 999_999))
                            : subtracting(d, d.by(40_000, 99_999, 999_999))),
            new TopicSkill(
                    "long-multiplication",
                    5,
                    d -> multiplying(d, 21, d.by(49, 99, 499), twoDigits(d, d.by(19, 39, 59)))),
            new TopicSkill("remainders", 5, d -> remainder(d, d.in(11, d.by(20, 99, 999)), d.in(3, 9))),
            new TopicSkill(
                    "squares-and-cubes",
                    5,
                    d -> d.among(2, 2, 3) == 2 ? square(d.in(3, d.by(7, 12, 15))) : cube(d.in(2, 10))),
            new TopicSkill("primes", 5, WrittenMethods::prime),
            new TopicSkill(
                    "four-digits-times-two",
                    6,
                    d -> multiplying(d, 1001, d.by(2499, 4999, 9999), twoDigits(d, d.by(19, 49, 99)))),
            new TopicSkill(
                    "long-division", 6, d -> dividing(d.in(13, d.by(40, 99, 250)), twoDigits(d, d.by(15, 25, 39)))),
            new TopicSkill("order-of-operations", 6, WrittenMethods::precedence),
            new TopicSkill("common-multiples", 6, WrittenMethods::commonMultiple),
            new TopicSkill("the-mean", 6, WrittenMethods::mean));

    private WrittenMethods() {}

    private static Problem missing(int part, int rest) {
        return Problem.whole(Text.of("bond.asked", part, part + rest), rest)
                .because("countUp", plus(part, rest))
                .taughtBy(Counters.frames(part, rest))
                .unless(2 * part + rest, "addedBoth");
    }

    private static Problem rows(int rows, int each) {
        return Problem.whole(ask("count"), rows * each)
                .showing(Counters.array(rows, each))
                .because("rows", total(Collections.nCopies(rows, each)))
                .unless(rows + each, "rows");
    }

    private static Problem adding(Dice d, int most) {
        int least = leastWithDigitsOf(most - 1) + 1;
        int top = d.in(least, most - least);
        int bottom = d.in(least, most - top);
        List<Text> steps = new ArrayList<>();
        int uncarried = 0;
        int carry = 0;
        for (int place = 1; place <= top; place *= 10) {
            int a = top / place % 10;
            int b = bottom / place % 10;
            steps.add(total(carry == 0 ? List.of(a, b) : List.of(a, b, carry)));
            uncarried += (a + b) % 10 * place;
            carry = (a + b + carry) / 10;
        }
        return Problem.whole(asked(top, ADD, bottom), top + bottom)
                .showing(Shapes.columns(top, '+', bottom))
                .because(Text.of(uncarried == top + bottom ? "how.columns" : "how.carry"), steps)
                .unless(uncarried, "carry")
                .unless(Math.abs(top - bottom), "operation");
    }

    private static Problem subtracting(Dice d, int most) {
        int least = leastWithDigitsOf(most) + 1;
        int top = d.in(2 * least, most);
        int bottom = d.in(least, top - 2);
        List<Text> steps = new ArrayList<>();
        int smallerFromLarger = 0;
        int neverPaid = 0;
        int owed = 0;
        boolean acrossZero = false;
        for (int place = 1; place <= top; place *= 10) {
            int a = top / place % 10;
            int b = bottom / place % 10;
            int left = a - owed;
            acrossZero |= left < 0;
            owed = left < b ? 1 : 0;
            steps.add(minus(left + 10 * owed, b));
            smallerFromLarger += Math.abs(a - b) * place;
            neverPaid += Math.floorMod(a - b, 10) * place;
        }
        return Problem.whole(asked(top, SUB, bottom), top - bottom)
                .showing(Shapes.columns(top, '-', bottom))
                .because(
                        Text.of(
                                neverPaid == top - bottom
                                        ? "how.columns"
                                        : acrossZero ? "how.exchangeZero" : "how.exchange"),
                        steps)
                .unless(smallerFromLarger, "upsideDown")
                .unless(neverPaid, "exchange")
                .unless(top + bottom, "operation");
    }

    /** The factor that is split is the second where that has two digits, and otherwise the first. */
    private static Problem multiplying(Dice d, int least, int most, int factor) {
        int number = d.in(least, most, any -> parts(any).size() > 1);
        int whole = factor > 10 ? number : factor;
        List<Integer> split = parts(factor > 10 ? factor : number);
        List<Text> steps =
                new ArrayList<>(split.stream().map(part -> times(part, whole)).toList());
        steps.add(total(split.stream().map(part -> part * whole).toList()));
        int uncarried = 0;
        for (int place = 1; place <= number; place *= 10) {
            int product = number / place % 10 * factor;
            uncarried += (10 * place > number ? product : product % 10) * place;
        }
        return Problem.whole(asked(number, MUL, factor), number * factor)
                .because(Text.of("how.split"), steps)
                .taughtBy(Shapes.grid(parts(number), parts(factor)))
                .unless(
                        factor > 10 ? number * (factor / 10 + factor % 10) : uncarried,
                        factor > 10 ? "tensRow" : "carry");
    }

    private static Problem dividing(int quotient, int divisor) {
        List<Text> steps = new ArrayList<>(parts(quotient).stream()
                .map(part -> over(part * divisor, divisor))
                .toList());
        if (steps.size() > 1) {
            steps.add(total(parts(quotient)));
        }
        return Problem.whole(asked(quotient * divisor, DIV, divisor), quotient)
                .because(Text.of("how.chunks"), steps)
                .unless(("" + quotient).replace("0", ""), "lostZero");
    }

    private static Problem remainder(Dice d, int quotient, int divisor) {
        int left = d.in(1, divisor - 1);
        return Problem.whole(ask("remainder", sum(quotient * divisor + left, DIV, divisor)), left)
                .because("remainder", times(quotient, divisor), minus(quotient * divisor + left, quotient * divisor))
                .unless(quotient, "quotient");
    }

    private static Problem square(int side) {
        return Problem.whole(Text.of("fact.asked", side + "²"), side * side)
                .because("square", times(side, side))
                .taughtBy(Counters.array(side, side))
                .unless(2 * side, "power");
    }

    private static Problem cube(int side) {
        return Problem.whole(Text.of("fact.asked", side + "³"), side * side * side)
                .because("cube", times(side, side), times(side * side, side))
                .unless(3 * side, "power");
    }

    private static Problem prime(Dice d) {
        int most = d.by(30, 60, 99);
        int prime = d.in(11, most, any -> leastFactor(any) == any);
        List<Integer> others = IntStream.generate(() -> d.in(9, most, any -> any % 2 == 1 && leastFactor(any) < any))
                .distinct()
                .limit(3)
                .boxed()
                .toList();
        List<Integer> all = new ArrayList<>(others);
        all.add(prime);
        return Problem.choice(ask("prime"), prime, all)
                .because(
                        Text.of("how.prime", prime),
                        others.stream()
                                .map(other -> times(leastFactor(other), other / leastFactor(other)))
                                .toList());
    }

    private static Problem precedence(Dice d) {
        int a = d.in(2, d.by(9, 20, 50));
        int b = d.in(2, 9);
        int c = d.in(2, d.by(5, 9, 12));
        if (d.among(0, 1, 0) == 1) {
            return Problem.whole(asked(Text.of("brackets", sum(a, ADD, b)), MUL, c), (a + b) * c)
                    .because("precedence", plus(a, b), times(a + b, c))
                    .unless(a + b * c, "brackets");
        }
        return Problem.whole(asked(a, ADD, sum(b, MUL, c)), a + b * c)
                .because("precedence", times(b, c), plus(a, b * c))
                .unless((a + b) * c, "leftToRight");
    }

    private static Problem commonMultiple(Dice d) {
        int large = d.in(4, d.by(6, 10, 15));
        int small = d.in(2, large - 1, any -> large % any != 0);
        int answer = large * small / gcd(large, small);
        return Problem.whole(ask("multiple", small, large), answer)
                .because(
                        Text.of("how.multiple", large, small),
                        List.of(times(answer / large, large), times(answer / small, small)))
                .unless(large * small, "notLowest")
                .unless(gcd(large, small), "factor");
    }

    private static Problem mean(Dice d) {
        int count = d.by(3, 4, 5);
        List<Integer> numbers = new ArrayList<>(d.several(count - 1, 2, d.by(12, 20, 40)));
        int others = numbers.stream().mapToInt(number -> number).sum();
        numbers.add(d.in(2, 20, last -> (others + last) % count == 0));
        int all = others + numbers.get(count - 1);
        return Problem.whole(ask("mean", list(numbers)), all / count)
                .because("mean", total(numbers), over(all, count))
                .unless(all, "stoppedEarly");
    }

    private static int twoDigits(Dice d, int most) {
        return d.in(11, most, any -> any % 10 != 0);
    }

    private static int leastWithDigitsOf(int number) {
        return power(Integer.toString(number).length() - 1);
    }

    private static int leastFactor(int number) {
        return IntStream.rangeClosed(2, number)
                .filter(factor -> number % factor == 0)
                .findFirst()
                .orElseThrow();
    }
}
