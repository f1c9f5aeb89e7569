package dev.parlor.math;

import static dev.parlor.math.Operation.DIV;
import static dev.parlor.math.Operation.MUL;
import static dev.parlor.math.Operation.SUB;
import static dev.parlor.math.Sums.ask;
import static dev.parlor.math.Sums.decimal;
import static dev.parlor.math.Sums.is;
import static dev.parlor.math.Sums.minus;
import static dev.parlor.math.Sums.over;
import static dev.parlor.math.Sums.plus;
import static dev.parlor.math.Sums.sum;
import static dev.parlor.math.Sums.times;
import static dev.parlor.math.Sums.total;

import dev.parlor.api.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Coins, prices and change. Amounts are in hundredths, and each reader's wording gives them a currency. */
final class Money {
    static final List<TopicSkill> SKILLS = List.of(
            new TopicSkill("coins-to-20", 1, d -> coins(d, d.by(10, 15, 20), d.by(4, 5, 6))),
            new TopicSkill("coins-to-100", 2, d -> coins(d, d.by(40, 70, 100), d.by(4, 6, 8))),
            new TopicSkill("small-change", 2, d -> smallChange(d, d.by(20, 50, 100))),
            new TopicSkill(
                    "large-and-small-units",
                    3,
                    d -> bothUnits(d.in(1, d.by(3, 6, 9)), d.in(d.by(10, 5, 1), d.by(99, 99, 20)))),
            new TopicSkill("change-from-large-coins", 3, d -> smallChange(d, d.by(200, 300, 500))),
            new TopicSkill(
                    "adding-prices", 4, d -> prices(price(d, d.by(400, 900, 4000)), price(d, d.by(400, 900, 4000)))),
            new TopicSkill("change-from-notes", 4, d -> change(d, d.by(500, 1000, 2000))),
            new TopicSkill("buying-several", 5, d -> several(d.in(2, d.by(4, 6, 9)), price(d, d.by(300, 600, 1200)))),
            new TopicSkill("sharing-a-bill", 5, d -> bill(d.in(2, d.by(3, 5, 8)), price(d, d.by(400, 900, 1900)))),
            new TopicSkill(
                    "discounts", 6, d -> discount(d.among(10, 50, 25, 20, 30, 15), 200 * d.in(2, d.by(10, 25, 45)))),
            new TopicSkill("price-of-one", 6, Money::priceOfOne));

    private Money() {}

    /** These coins exist in each of the wording's currencies, and a picture is the same for every reader. */
    private static Problem coins(Dice d, int most, int count) {
        List<Integer> coins = new ArrayList<>();
        int worth = 0;
        // The sum is drawn first, so that none is much likelier than the rest.
        while (coins.size() < 2 || coins.size() > count) {
            coins.clear();
            worth = d.in(most / 4, most);
            for (int left = worth; left > 0; left -= coins.get(coins.size() - 1)) {
                int room = left;
                coins.add(d.of(IntStream.of(50, 10, 5, 1)
                        .filter(value -> value <= room)
                        .limit(room < 10 ? 1 : 2)
                        .toArray()));
            }
        }
        coins.sort(Comparator.reverseOrder());
        return Problem.whole(ask("coins"), worth)
                .showing(Counters.coins(coins))
                .because("coins", total(coins))
                .unless(coins.size(), "coins");
    }

    private static Problem smallChange(Dice d, int paid) {
        int unit = paid > 100 ? 100 : 10;
        int cost = d.in(3, paid - unit - 1, any -> any % 10 != 0);
        int round = (cost / unit + 1) * unit;
        Text price = cost > 100 ? Text.of("money.both", large(cost / 100), small(cost % 100)) : small(cost);
        return Problem.whole(ask("smallChange", price, paid >= 100 ? large(paid / 100) : small(paid)), paid - cost)
                .because(
                        "change", plus(cost, round - cost), plus(round, paid - round), plus(round - cost, paid - round))
                .taughtBy(Scales.jumps(List.of(cost, round, paid), List.of("+" + (round - cost), "+" + (paid - round))))
                .unless(paid - cost + unit, "change")
                .unless(paid + cost, "addedBoth");
    }

    private static Problem bothUnits(int large, int small) {
        return Problem.whole(ask("inSmall", Text.of("money.both", large(large), small(small))), 100 * large + small)
                .because(
                        Text.of("how.unit", is(large(1), small(100))),
                        List.of(times(large, 100), plus(100 * large, small)))
                .unless(large + small, "units")
                .unless(10 * large + small, "lostZero");
    }

    private static Problem prices(int a, int b) {
        return amount(ask("together", amount(a), amount(b)), a + b)
                .because("inSmall", plus(a, b), converted(a + b))
                .unless(a % 100 + b % 100 < 100 ? "" : decimal(a + b - 100, 2), "carry");
    }

    private static Problem change(Dice d, int paid) {
        int cost = price(d, paid - 105);
        return amount(ask("change", amount(cost), large(paid / 100)), paid - cost)
                .because("inSmall", minus(paid, cost), converted(paid - cost))
                .unless(decimal(paid - cost + 100, 2), "exchange");
    }

    private static Problem several(int count, int each) {
        return amount(ask("several", amount(each), count), count * each)
                .because("inSmall", times(count, each), converted(count * each))
                .unless(decimal(each / 100 * count * 100 + each % 100, 2), "wholePrice");
    }

    private static Problem bill(int people, int each) {
        return amount(ask("bill", people, amount(people * each)), each)
                .because("inSmall", over(people * each, people), converted(each))
                .unless(decimal(people * people * each, 2), "operation");
    }

    private static Problem discount(int percent, int price) {
        int off = price * percent / 100;
        return amount(ask("discount", large(price / 100), Text.of("percent", percent)), price - off)
                .because(
                        "discount",
                        is(sum(large(price / 100), MUL, decimal(percent, 2)), amount(off)),
                        is(sum(large(price / 100), SUB, amount(off)), amount(price - off)))
                .unless(decimal(off, 2), "discount");
    }

    private static Problem priceOfOne(Dice d) {
        List<Integer> counts = d.several(2, 2, d.by(5, 8, 12));
        int each = 5 * d.in(3, d.by(12, 19, 39));
        Text known = amount(counts.get(0) * each);
        int answer = counts.get(1) * each;
        return amount(ask("pens", counts.get(0), known, counts.get(1)), answer)
                .because(
                        "priceOfOne",
                        is(sum(known, DIV, counts.get(0)), amount(each)),
                        is(sum(counts.get(1), MUL, amount(each)), amount(answer)))
                .unless(decimal(each, 2), "stoppedEarly");
    }

    /** Returns a price of more than one whole, which is no whole number. */
    private static int price(Dice d, int most) {
        int step = d.by(10, 5, 1);
        return step * d.in(110 / step, most / step, any -> any * step % 100 != 0);
    }

    /** The game does not know its reader's currency, so the sign of each may be typed. */
    private static Problem amount(Text words, int hundredths) {
        String number = BigDecimal.valueOf(hundredths, 2).toPlainString();
        return Problem.written(
                        words, amount(hundredths), number, "£" + number, "€" + number, "$" + number, "₺" + number)
                .unless(hundredths, "smallUnit");
    }

    private static Text converted(int hundredths) {
        return is(small(hundredths), amount(hundredths));
    }

    private static Text amount(int hundredths) {
        return large(BigDecimal.valueOf(hundredths, 2));
    }

    private static Text large(Number amount) {
        return Text.of("money.large", amount);
    }

    private static Text small(int amount) {
        return Text.of("money.small", amount);
    }
}
