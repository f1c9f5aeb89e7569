package dev.parlor.math;

import static dev.parlor.math.Operation.DIV;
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
import java.util.List;
import java.util.function.BiFunction;

/** Length, mass, capacity, perimeter, area and volume. */
final class Measures {
    static final List<TopicSkill> SKILLS = List.of(
            new TopicSkill("measuring-length", 1, d -> ruler(0, d.in(2, d.by(5, 8, 10)))),
            new TopicSkill("longer-by", 1, d -> longer(d.in(2, d.by(5, 8, 10)), d.in(1, d.by(3, 6, 10)))),
            new TopicSkill("reading-a-ruler", 2, d -> ruler(d.in(1, d.by(1, 3, 4)), d.in(6, 10))),
            new TopicSkill("reading-scales", 2, d -> scale(d.among(10, 5, 2), d.of(4, 5, 10), d)),
            new TopicSkill("perimeter", 3, d -> perimeter(d.in(5, d.by(8, 12, 25)), d.in(2, d.by(3, 4, 4)))),
            new TopicSkill(
                    "metres-and-centimetres",
                    3,
                    d -> inSmallerUnits(
                            "m", 100, "cm", d.in(1, d.by(2, 5, 9)), d.in(d.by(10, 5, 1), d.by(99, 99, 20)))),
            new TopicSkill("area-in-squares", 4, d -> tiles(d.in(4, d.by(6, 9, 12)), d.in(2, d.by(3, 5, 7)))),
            new TopicSkill(
                    "thousands-of-units",
                    4,
                    d -> thousands(
                            d,
                            (large, small) ->
                                    inSmallerUnits(large, 1000, small, d.in(1, 9), d.by(100, 50, 5) * d.in(1, 9)))),
            new TopicSkill(
                    "area-of-rectangles",
                    5,
                    d -> area(d.in(d.by(7, 10, 13), d.by(9, 15, 25)), d.in(3, d.by(6, 9, 12)))),
            new TopicSkill(
                    "missing-sides",
                    5,
                    d -> missingSide(d.in(d.by(7, 10, 16), d.by(9, 20, 45)), d.in(2, d.by(6, 9, 15)))),
            new TopicSkill(
                    "decimal-measures",
                    5,
                    d -> thousands(d, (large, small) -> inLargerUnits(large, small, d.by(100, 50, 5) * d.in(3, 99)))),
            new TopicSkill(
                    "area-of-triangles",
                    6,
                    d -> triangle(2 * d.in(d.by(3, 5, 7), d.by(5, 8, 12)), d.in(3, d.by(5, 9, 13)))),
            new TopicSkill(
                    "volume",
                    6,
                    d -> volume(d.in(d.by(5, 6, 8), d.by(6, 9, 12)), d.in(2, d.by(3, 4, 6)), d.in(3, d.by(4, 5, 7)))),
            new TopicSkill("miles-and-kilometres", 6, d -> miles(d.in(2, d.by(6, 12, 40)))));

    private Measures() {}

    static Text measure(Object amount, String unit) {
        return Text.of("measure", amount, unit);
    }

    static Problem inSmallerUnits(String large, int size, String small, int wholes, int rest) {
        return Problem.whole(
                        is(Text.of("measure", measure(wholes, large), measure(rest, small)), measure("?", small)),
                        wholes * size + rest)
                .because(unit(large, size, small), List.of(times(wholes, size), plus(wholes * size, rest)))
                .unless(wholes + rest, "units")
                .unless(wholes + "" + rest, size == 60 ? "sixty" : "lostZero");
    }

    private static Problem ruler(int start, int end) {
        return Problem.whole(ask("pencil"), end - start)
                .showing(Scales.ruler(start, end))
                .because(
                        start == 0
                                ? Text.of("how.tip", end)
                                : Sums.working(Text.of("how.ends"), List.of(minus(end, start))))
                .unless(end, "zero")
                .unless(end - start + 1, "marks");
    }

    private static Problem longer(int shorter, int by) {
        return Problem.whole(ask("longer", shorter + by, shorter), by)
                .because("countUp", plus(shorter, by))
                .taughtBy(Counters.bars(shorter + by, shorter + by, shorter, shorter + by))
                .unless(2 * shorter + by, "addedBoth");
    }

    private static Problem scale(int step, int steps, Dice d) {
        int arrow = d.in(1, steps - 1);
        return Problem.whole(ask("grams"), arrow * step)
                .showing(Scales.line(0, steps * step, steps, arrow))
                .because("oneStep", over(steps * step, steps), times(arrow, step))
                .unless(arrow, "ones");
    }

    private static Problem perimeter(int width, int height) {
        return Problem.whole(ask("perimeter"), 2 * (width + height))
                .showing(Shapes.rectangle(width, height, false))
                .because("perimeter", total(List.of(width, height, width, height)))
                .unless(width + height, "twoSides")
                .unless(width * height, "area");
    }

    private static Problem tiles(int columns, int rows) {
        return Problem.whole(ask("squares"), columns * rows)
                .showing(Shapes.tiles(columns, rows))
                .because("area", times(columns, rows))
                .unless(2 * (columns + rows), "perimeter");
    }

    private static Problem area(int width, int height) {
        return Problem.whole(ask("area"), width * height)
                .showing(Shapes.rectangle(width, height, false))
                .because("area", times(width, height))
                .unless(2 * (width + height), "perimeter")
                .unless(width + height, "operation");
    }

    private static Problem missingSide(int width, int height) {
        int perimeter = 2 * (width + height);
        return Problem.whole(ask("side", perimeter), height)
                .showing(Shapes.rectangle(width, height, true))
                .because("halfWay", over(perimeter, 2), minus(width + height, width))
                .unless(perimeter - width, "twoSides")
                .unless(2 * height, "twoSides");
    }

    private static Problem inLargerUnits(String large, String small, int amount) {
        BigDecimal answer = decimal(amount, 3);
        return Problem.written(
                        is(measure(amount, small), measure("?", large)), measure(answer, large), answer + " " + large)
                .because(unit(large, 1000, small), List.of(is(sum(amount, DIV, 1000), answer)))
                .unless(decimal(amount, 2), "place")
                .unless(1000 * amount, "way");
    }

    private static Problem triangle(int base, int height) {
        return Problem.whole(ask("area"), base * height / 2)
                .showing(Shapes.triangle(base, height))
                .because("triangle", times(base, height), over(base * height, 2))
                .unless(base * height, "half");
    }

    private static Problem volume(int length, int width, int height) {
        return Problem.whole(ask("volume"), length * width * height)
                .showing(Shapes.cuboid(length, width, height))
                .because("volume", times(length, width), times(length * width, height))
                .unless(length + width + height, "operation")
                .unless(length * width, "stoppedEarly");
    }

    private static Problem miles(int fives) {
        return Problem.whole(ask("miles", 5 * fives), 8 * fives)
                .because("fives", over(5 * fives, 5), times(fives, 8))
                .unless(5 * fives + 3, "addedSame");
    }

    /** Picks kilometres, kilograms or litres, and the unit that is a thousandth of it. */
    private static Problem thousands(Dice d, BiFunction<String, String, Problem> problem) {
        int at = d.in(0, 2);
        return problem.apply(
                List.of("km", "kg", "l").get(at), List.of("m", "g", "ml").get(at));
    }

    private static Text unit(String large, int size, String small) {
        return Text.of("how.unit", is(measure(1, large), measure(size, small)));
    }
}
