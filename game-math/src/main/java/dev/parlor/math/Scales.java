package dev.parlor.math;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Canvas;
import dev.parlor.api.Canvas.Ink;
import dev.parlor.api.Text;
import java.util.List;
import java.util.stream.IntStream;

/** Pictures that are read along a scale: number lines, a ruler and a clock. */
final class Scales {
    private static final double LEFT = 18;
    private static final double LENGTH = 144;
    private static final double WIDTH = 2 * LEFT + LENGTH;

    private Scales() {}

    /** Draws a line in equal steps whose ends have numbers, with an arrow after so many steps. */
    static Figure line(int from, int to, int steps, int arrow) {
        return new Figure(
                pointed(from, to, steps, (double) arrow / steps), Text.of("figure.line", from, to, steps, arrow));
    }

    /** Shows where a number lies between two round ones, and the half way between them. */
    static Figure between(int from, int to, double number) {
        return new Figure(pointed(from, to, 2, (number - from) / (to - from)), Text.of("figure.between", from, to));
    }

    /** Draws jumps from each stop to the next, not to scale, each under its size. */
    static Figure jumps(List<?> stops, List<?> sizes) {
        Canvas canvas = new Canvas(WIDTH, 62).line(6, 40, WIDTH - 6, 40);
        double step = LENGTH / sizes.size();
        for (int at = 0; at < stops.size(); at++) {
            double x = LEFT + at * step;
            canvas.pen(Ink.BLACK, 1)
                    .line(x, 37, x, 43)
                    .text(x, 52, 9, stops.get(at).toString());
            if (at < sizes.size()) {
                hop(canvas, x, x + step, 36)
                        .text(x + step / 2, 13, 10, sizes.get(at).toString());
            }
        }
        return new Figure(
                canvas, Text.literal(stops.stream().map(Object::toString).collect(joining(" -> "))));
    }

    /** Draws a hop for each one that is counted back from a number up to 20. */
    static Figure countingBack(int from, int back) {
        int last = from > 10 ? 20 : 10;
        double unit = (WIDTH - 16) / last;
        Canvas canvas = new Canvas(WIDTH, 50).line(8, 26, WIDTH - 8, 26);
        for (int number = 0; number <= last; number++) {
            double x = 8 + number * unit;
            boolean end = number == from || number == from - back;
            canvas.pen(Ink.BLACK, 0.8)
                    .line(x, 23, x, 29)
                    .pen(end ? Ink.RED : Ink.BLACK, 1)
                    .text(x, 38, Math.min(10, unit * 0.64), "" + number);
            if (end) {
                canvas.fill(number == from ? Ink.WHITE : Ink.RED).circle(x, 26, 2.6);
            }
            if (number > from - back && number <= from) {
                hop(canvas, x, x - unit, 22);
            }
        }
        return new Figure(
                canvas,
                Text.literal(IntStream.rangeClosed(from - back, from)
                        .mapToObj(Integer::toString)
                        .collect(joining(" < "))));
    }

    /** Draws a pencil along a ruler of 10 cm. */
    static Figure ruler(int start, int end) {
        double unit = LENGTH / 10;
        Canvas canvas = new Canvas(WIDTH, 62);
        Shapes.box(canvas.fill(Ink.CREAM), 8, 28, WIDTH - 16, 26);
        for (int at = 0; at <= 10; at++) {
            canvas.line(LEFT + at * unit, 28, LEFT + at * unit, 35).text(LEFT + at * unit, 43, 9, "" + at);
        }
        double left = LEFT + start * unit;
        double tip = LEFT + end * unit;
        canvas.fill(Ink.RED).polygon(left, 15, tip - 10, 15, tip, 20, tip - 10, 25, left, 25);
        canvas.fill(Ink.CREAM)
                .polygon(tip - 10, 15, tip, 20, tip - 10, 25)
                .pen(Ink.GREY, 0.5)
                .line(tip, 20, tip, 28);
        return new Figure(canvas, Text.of("figure.ruler", start, end));
    }

    static Figure clock(int hour, int minute) {
        Canvas canvas = new Canvas(104, 104).pen(Ink.BLACK, 2).fill(Ink.CREAM).circle(52, 52, 49);
        for (int mark = 1; mark <= 60; mark++) {
            boolean five = mark % 5 == 0;
            ray(canvas.pen(Ink.BLACK, five ? 1.2 : 0.6), mark, five ? 43 : 45, 48);
            if (five) {
                canvas.text(52 + 36 * sine(mark), 52 - 36 * sine(mark + 15), 9, "" + mark / 5);
            }
        }
        ray(canvas.pen(Ink.BLUE, 1.8), minute, 0, 43);
        ray(canvas.pen(Ink.RED, 4), 5 * hour + minute / 12.0, 0, 24);
        canvas.pen(Ink.BLACK, 1).fill(Ink.BLACK).circle(52, 52, 2);
        int passed = minute < 5 ? 12 : minute / 5;
        return new Figure(
                canvas,
                Text.of(
                        "figure.clock",
                        minute == 0
                                ? Text.of("figure.hand.at", hour)
                                : Text.of("figure.hand.between", hour, hour % 12 + 1),
                        minute % 5 == 0
                                ? Text.of("figure.hand.at", passed)
                                : Text.of("figure.hand.past", passed, minute % 5)));
    }

    private static Canvas pointed(int from, int to, int steps, double share) {
        Canvas canvas = new Canvas(WIDTH + 16, 60).line(LEFT + 8, 32, LEFT + 8 + LENGTH, 32);
        for (int at = 0; at <= steps; at++) {
            double x = LEFT + 8 + LENGTH * at / steps;
            int reach = at % steps == 0 ? 7 : 4;
            canvas.line(x, 32 - reach, x, 32 + reach);
        }
        double size = to < 10_000 ? 12 : 9;
        double x = LEFT + 8 + LENGTH * share;
        return canvas.text(LEFT + 8, 49, size, "" + from)
                .text(LEFT + 8 + LENGTH, 49, size, "" + to)
                .pen(Ink.RED, 2)
                .fill(Ink.RED)
                .line(x, 7, x, 18)
                .polygon(x - 4, 17, x + 4, 17, x, 24);
    }

    private static Canvas hop(Canvas canvas, double from, double to, double y) {
        double third = (to - from) / 4;
        return canvas.pen(Ink.BLUE, 1.2)
                .line(from, y, from + third, y - 13)
                .line(from + third, y - 13, to - third, y - 13)
                .line(to - third, y - 13, to, y);
    }

    private static void ray(Canvas canvas, double minutes, double from, double to) {
        double across = sine(minutes);
        double up = sine(minutes + 15);
        canvas.line(52 + from * across, 52 - from * up, 52 + to * across, 52 - to * up);
    }

    private static double sine(double minutes) {
        return Math.sin(minutes * Math.PI / 30);
    }
}
