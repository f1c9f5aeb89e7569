package dev.parlor.math;

import static dev.parlor.math.Operation.ADD;
import static dev.parlor.math.Operation.DIV;
import static dev.parlor.math.Operation.MUL;
import static dev.parlor.math.Sums.ask;
import static dev.parlor.math.Sums.asked;
import static dev.parlor.math.Sums.decimal;
import static dev.parlor.math.Sums.fraction;
import static dev.parlor.math.Sums.gcd;
import static dev.parlor.math.Sums.is;
import static dev.parlor.math.Sums.list;
import static dev.parlor.math.Sums.over;
import static dev.parlor.math.Sums.plus;
import static dev.parlor.math.Sums.sum;
import static dev.parlor.math.Sums.times;
import static dev.parlor.math.Sums.total;

import dev.parlor.api.Text;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Fractions, decimals, percentages and ratio. */
final class Fractions {
    static final List<TopicSkill> SKILLS = List.of(
            new TopicSkill("halves", 1, d -> named("half", 2, d.in(1, d.by(4, 7, 10)))),
            new TopicSkill("quarters", 1, d -> named("quarter", 4, d.in(1, d.by(4, 5, 5)))),
            new TopicSkill("naming-fractions", 2, d -> shaded(d, d.in(2, 4))),
            new TopicSkill(
                    "thirds-and-quarters",
                    2,
                    d -> d.flip()
                            ? amount(1, 3, d.in(2, d.by(4, 6, 10)))
                            : amount(d.among(1, 2, 3), 4, d.in(2, d.by(3, 5, 10)))),
            new TopicSkill("fractions-on-a-line", 3, d -> onALine(d, d.among(10, 4, 5, 8, 3, 6))),
            new TopicSkill("adding-like-fractions", 3, d -> like(d, d.in(4, d.by(6, 8, 10)))),
            new TopicSkill("ordering-fractions", 3, d -> unitFractions(d.several(d.by(3, 3, 4), 2, d.by(5, 8, 10)))),
            new TopicSkill(
                    "equivalent-fractions", 4, d -> equivalent(d, d.in(2, d.by(5, 6, 8)), d.in(2, d.by(3, 3, 4)))),
            new TopicSkill("fractions-of-amounts", 4, d -> ofAmount(d, d.in(3, d.by(5, 8, 10)))),
            new TopicSkill("fractions-as-decimals", 4, d -> asDecimal(d, d.among(10, 100, 4))),
            new TopicSkill("rounding-decimals", 4, d -> rounding(d.in(11, d.by(99, 299, 989), any -> any % 10 != 0))),
            new TopicSkill("mixed-numbers", 5, d -> mixed(d, d.in(1, d.by(2, 4, 9)), d.in(3, d.by(4, 6, 9)))),
            new TopicSkill("adding-related-fractions", 5, Fractions::related),
            new TopicSkill("percentages", 5, d -> asPercent(d, d.among(10, 4, 5, 2, 25, 50))),
            new TopicSkill("adding-decimals", 5, Fractions::addingDecimals),
            new TopicSkill("simplifying", 6, d -> simplifying(d, d.in(3, d.by(5, 8, 12)), d.in(2, d.by(3, 6, 8)))),
            new TopicSkill("adding-unlike-fractions", 6, Fractions::unlike),
            new TopicSkill(
                    "multiplying-fractions", 6, d -> multiplying(d, d.in(2, d.by(4, 6, 9)), d.in(3, d.by(4, 6, 9)))),
            new TopicSkill("dividing-fractions", 6, d -> dividing(d, d.in(2, d.by(4, 6, 9)), d.in(2, d.by(3, 4, 6)))),
            new TopicSkill(
                    "percentages-of-amounts",
                    6,
                    d -> percentOf(d.among(20, 30, 40, 60, 70, 90, 15, 35, 45), 20 * d.in(2, d.by(6, 15, 40)))),
            new TopicSkill("ratio", 6, Fractions::ratio));

    private Fractions() {}

    private static Problem named(String name, int parts, int each) {
        return Problem.whole(ask(name, parts * each), each)
                .because(Text.of("how.fair", parts), List.of(total(Collections.nCopies(parts, each))))
                .taughtBy(Counters.array(parts, each))
                .unless(parts == 2 ? 4 * each : 2 * each, parts == 2 ? "doubled" : "halved");
    }

    private static Problem shaded(Dice d, int parts) {
        int shaded = parts == 4 ? d.in(1, d.by(1, 3, 3)) : 1;
        return Problem.fraction(ask("shaded"), shaded, parts)
                .showing(Counters.bar(shaded, parts))
                .because("shaded", Text.literal(fraction(shaded, parts)))
                .unless(fraction(shaded, parts - shaded), "allParts")
                .unless(fraction(parts, shaded), "turned");
    }

    private static Problem ofAmount(Dice d, int bottom) {
        return amount(topFor(d, bottom), bottom, d.in(2, d.by(6, 10, 12)));
    }

    private static Problem amount(int top, int bottom, int each) {
        Text share = over(bottom * each, bottom);
        return Problem.whole(ask("of", fraction(top, bottom), bottom * each), top * each)
                .because(Text.of("how.onePart"), top == 1 ? List.of(share) : List.of(share, times(top, each)))
                .taughtBy(Counters.shares(bottom * each, top, bottom))
                .unless(each, "onePart");
    }

    private static Problem onALine(Dice d, int steps) {
        int arrow = d.in(1, steps - 1);
        return Problem.fraction(ask("arrowFraction"), arrow, steps)
                .showing(Scales.line(0, 1, steps, arrow))
                .because("steps", Text.literal(fraction(arrow, steps)))
                .unless(fraction(arrow + 1, steps + 1), "marks")
                .unless(fraction(arrow, steps + 1), "marks")
                .unless(fraction(steps, arrow), "turned");
    }

    private static Problem like(Dice d, int bottom) {
        int a = d.in(1, bottom - 2);
        int b = d.in(1, bottom - 1 - a);
        return Problem.fraction(asked(fraction(a, bottom), ADD, fraction(b, bottom)), a + b, bottom)
                .because("like", added(a, b, bottom))
                .taughtBy(Counters.bars(a, bottom, b, bottom))
                .unless(fraction(a + b, 2 * bottom), "bottoms");
    }

    private static Problem unitFractions(List<Integer> bottoms) {
        List<String> sorted = bottoms.stream()
                .sorted(Comparator.reverseOrder())
                .map(bottom -> fraction(1, bottom))
                .toList();
        return Problem.order(sorted).because("smallerParts", list(sorted));
    }

    private static Problem equivalent(Dice d, int bottom, int factor) {
        int top = topFor(d, bottom);
        return Problem.whole(is(fraction(top, bottom), "?/" + bottom * factor), top * factor)
                .because("sameFactor", times(bottom, factor), times(top, factor))
                .taughtBy(Counters.bars(top, bottom, top * factor, bottom * factor))
                .unless(top + bottom * factor - bottom, "addedSame");
    }

    private static Problem asDecimal(Dice d, int bottom) {
        int top = d.in(1, bottom - 1, any -> any % 10 != 0);
        BigDecimal answer = decimal(100 * top / bottom, 2);
        List<Text> steps = bottom == 4
                ? List.of(is(fraction(top, 4), fraction(25 * top, 100)), is(fraction(25 * top, 100), answer))
                : List.of(is(fraction(top, bottom), answer));
        return Problem.decimal(ask("decimal", fraction(top, bottom)), answer)
                .because(Text.of("how.decimal"), steps)
                .unless(top + "." + bottom, "line")
                .unless(bottom == 4 ? "" : decimal(top, bottom == 10 ? 2 : 1), "place");
    }

    private static Problem rounding(int tenths) {
        int below = tenths / 10;
        boolean up = tenths % 10 >= 5;
        int answer = up ? below + 1 : below;
        return Problem.whole(ask("roundWhole", decimal(tenths, 1)), answer)
                .because(Text.of(
                        up ? "how.roundUp" : "how.roundDown", decimal(tenths, 1), decimal(10 * below + 5, 1), answer))
                .taughtBy(Scales.between(below, below + 1, tenths / 10.0))
                .unless(up ? below : below + 1, "round");
    }

    private static Problem mixed(Dice d, int wholes, int bottom) {
        int top = topFor(d, bottom);
        return Problem.whole(is(wholes + " " + fraction(top, bottom), "?/" + bottom), wholes * bottom + top)
                .because("wholes", times(wholes, bottom), plus(wholes * bottom, top))
                .unless(wholes + top, "wholes")
                .unless(wholes * bottom, "stoppedEarly");
    }

    private static Problem related(Dice d) {
        int bottom = d.in(2, d.by(3, 5, 6));
        return adding(d, bottom, bottom * d.in(2, d.by(2, 3, 4)));
    }

    private static Problem unlike(Dice d) {
        int large = d.in(3, d.by(4, 5, 8));
        return adding(d, d.in(2, large - 1, any -> large % any != 0 && any * large / gcd(any, large) <= 40), large);
    }

    private static Problem adding(Dice d, int bottom, int otherBottom) {
        int top = topFor(d, bottom);
        int otherTop = topFor(d, otherBottom);
        int common = bottom * otherBottom / gcd(bottom, otherBottom);
        int a = top * common / bottom;
        int b = otherTop * common / otherBottom;
        Text question = sum(fraction(top, bottom), ADD, fraction(otherTop, otherBottom));
        return Problem.fraction(Text.of("fact.asked", question), a + b, common)
                .because(Text.of("how.common", common), List.of(added(a, b, common)))
                .taughtBy(Counters.bars(a, common, b, common))
                .unless(fraction(top + otherTop, bottom + otherBottom), "bottoms")
                .unless(fraction(top + otherTop, common), "topsToo");
    }

    private static Problem asPercent(Dice d, int bottom) {
        int top = d.in(1, bottom - 1);
        return Problem.whole(is(fraction(top, bottom), Text.of("percent", "?")), 100 * top / bottom)
                .because("hundredths", times(bottom, 100 / bottom), times(top, 100 / bottom))
                .unless(top, "topsToo");
    }

    private static Problem addingDecimals(Dice d) {
        int tenths = d.in(11, d.by(39, 99, 299), any -> any % 10 != 0);
        int hundredths = d.in(d.by(11, 101, 101), d.by(99, 499, 999), any -> any % 10 != 0);
        BigDecimal answer = decimal(10 * tenths + hundredths, 2);
        return Problem.decimal(asked(decimal(tenths, 1), ADD, decimal(hundredths, 2)), answer)
                .because("points", is(sum(BigDecimal.valueOf(10L * tenths, 2), ADD, decimal(hundredths, 2)), answer))
                .unless(decimal(tenths + hundredths, 2), "points")
                .unless(decimal(tenths / 10 * 100 + tenths % 10 + hundredths, 2), "points");
    }

    private static Problem simplifying(Dice d, int bottom, int factor) {
        int top = topFor(d, bottom);
        return Problem.written(
                        ask("simplify", fraction(top * factor, bottom * factor)),
                        fraction(top, bottom),
                        fraction(top, bottom))
                .because("simplify", over(top * factor, factor), over(bottom * factor, factor))
                .unless(fraction(top, bottom * factor), "both")
                .unless(fraction(top * factor, bottom), "both");
    }

    private static Problem multiplying(Dice d, int bottom, int otherBottom) {
        int top = topFor(d, bottom);
        int otherTop = topFor(d, otherBottom);
        return Problem.fraction(
                        asked(fraction(top, bottom), MUL, fraction(otherTop, otherBottom)),
                        top * otherTop,
                        bottom * otherBottom)
                .because("across", times(top, otherTop), times(bottom, otherBottom))
                .unless(fraction(top * otherBottom, bottom * otherTop), "crossed");
    }

    private static Problem dividing(Dice d, int bottom, int divisor) {
        int top = topFor(d, bottom);
        return Problem.fraction(asked(fraction(top, bottom), DIV, divisor), top, bottom * divisor)
                .because("cutParts", times(bottom, divisor))
                .taughtBy(Counters.bars(top, bottom, top, bottom * divisor))
                .unless(fraction(top * divisor, bottom), "operation");
    }

    private static Problem percentOf(int percent, int amount) {
        int part = percent % 10 == 0 ? 10 : 5;
        int each = amount * part / 100;
        return Problem.whole(ask("of", Text.of("percent", percent), amount), percent * amount / 100)
                .because(
                        Text.of("how.percent", Text.of("percent", part)),
                        List.of(over(amount, 100 / part), times(percent / part, each)))
                .unless(each, "onePart");
    }

    private static Problem ratio(Dice d) {
        int large = d.in(2, d.by(3, 5, 7));
        int small = topFor(d, large);
        int each = d.in(2, d.by(6, 10, 15));
        int whole = each * (small + large);
        return Problem.whole(ask("ratio", whole, small, large), large * each)
                .because("ratio", plus(small, large), over(whole, small + large), times(large, each))
                .taughtBy(Counters.shares(whole, large, small + large))
                .unless(each, "onePart")
                .unless(small * each, "smallerShare");
    }

    private static Text added(int a, int b, int bottom) {
        return is(sum(fraction(a, bottom), ADD, fraction(b, bottom)), fraction(a + b, bottom));
    }

    /** Returns the top of a proper fraction in its simplest form. */
    private static int topFor(Dice d, int bottom) {
        return d.in(1, bottom - 1, top -> gcd(top, bottom) == 1);
    }
}
