package dev.parlor.math;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Canvas;
import dev.parlor.api.Canvas.Ink;
import dev.parlor.api.Text;
import java.util.Collections;
import java.util.List;

/** Pictures of things to count. None holds a word or a sign that differs from language to language. */
final class Counters {
    private Counters() {}

    /** Draws ten-frames. The second part's counters are rings, so that colour is not the only sign. */
    static Figure frames(int first, int second) {
        int frames = first + second > 10 ? 2 : 1;
        Canvas canvas = new Canvas(frames * 106 + 6, 52);
        StringBuilder signs = new StringBuilder();
        for (int at = 0; at < 10 * frames; at++) {
            int x = 6 + at / 10 * 106 + at % 5 * 20;
            int y = 6 + at % 10 / 5 * 20;
            Shapes.box(canvas.pen(Ink.GREY, 0.8).fill(Ink.NONE), x, y, 20, 20);
            if (at < first + second) {
                canvas.pen(at < first ? Ink.BLUE : Ink.RED, 2.2)
                        .fill(at < first ? Ink.BLUE : Ink.WHITE)
                        .circle(x + 10, y + 10, 6);
            }
            signs.append(at == 0 ? "" : at % 5 == 0 ? "\n" : " ")
                    .append(at < first ? '#' : at < first + second ? 'o' : '.');
        }
        return new Figure(canvas, Text.literal(signs.toString()));
    }

    /** Every fifth row starts another ink, to count by. */
    static Figure array(int rows, int columns) {
        Canvas canvas = new Canvas(16 * columns + 12, 16 * rows + 12);
        for (int row = 0; row < rows; row++) {
            Ink ink = row % 10 < 5 ? Ink.BLUE : Ink.GREEN;
            for (int column = 0; column < columns; column++) {
                canvas.pen(ink, 0.1).fill(ink).circle(14 + 16 * column, 14 + 16 * row, 6);
            }
        }
        return new Figure(
                canvas,
                Text.literal(String.join(
                        "\n", Collections.nCopies(rows, "o ".repeat(columns).strip()))));
    }

    /** Draws a number under 600 as squares of a hundred, rods of ten and single cubes. */
    static Figure blocks(int number) {
        int hundreds = number / 100;
        int tens = number / 10 % 10;
        int ones = number % 10;
        int rods = 6 + (hundreds + 1) / 2 * 45;
        int cubes = rods + tens * 8 + 4;
        Canvas canvas = new Canvas(cubes + 20, hundreds > 1 ? 97 : 52).pen(Ink.BLACK, 0.3);
        for (int at = 0; at < hundreds; at++) {
            Shapes.squares(canvas.fill(Ink.CREAM), 6 + at / 2 * 45, 6 + at % 2 * 45, 10, 10, 4);
        }
        for (int at = 0; at < tens; at++) {
            Shapes.squares(canvas.fill(Ink.YELLOW), rods + at * 8, 6, 1, 10, 4);
        }
        for (int at = 0; at < ones; at++) {
            Shapes.box(canvas.fill(Ink.RED), cubes + at / 5 * 8, 42 - at % 5 * 8, 4, 4);
        }
        return new Figure(
                canvas, Text.literal(("[100] ".repeat(hundreds) + "[10] ".repeat(tens) + "[1] ".repeat(ones)).strip()));
    }

    static Figure coins(List<Integer> values) {
        int columns = values.size() <= 4 ? values.size() : (values.size() + 1) / 2;
        Canvas canvas = new Canvas(40 * columns + 8, values.size() <= 4 ? 48 : 88);
        for (int at = 0; at < values.size(); at++) {
            int value = values.get(at);
            int x = 24 + at % columns * 40;
            int y = 24 + at / columns * 40;
            double radius = value == 50 ? 18 : value == 10 ? 16 : 13.5;
            canvas.pen(Ink.BLACK, 1).fill(value == 1 ? Ink.YELLOW : Ink.CREAM).circle(x, y, radius);
            canvas.pen(Ink.GREY, 0.6)
                    .circle(x, y, radius - 2.5)
                    .pen(Ink.BLACK, 1)
                    .text(x, y, 13, "" + value);
        }
        return new Figure(
                canvas,
                Text.of(
                        "figure.coins",
                        values.stream().map(value -> "(" + value + ")").collect(joining(" "))));
    }

    /** Draws one bar in equal parts. */
    static Figure bar(int shaded, int parts) {
        return new Figure(bar(new Canvas(160, 50), 10, shaded, parts, ""), Text.of("figure.bar", parts, shaded));
    }

    /** Draws two fractions of one whole, one over the other. */
    static Figure bars(int shaded, int parts, int otherShaded, int otherParts) {
        return new Figure(
                bar(bar(new Canvas(160, 86), 10, shaded, parts, ""), 46, otherShaded, otherParts, ""),
                Text.literal(signs(shaded, parts) + "\n" + signs(otherShaded, otherParts)));
    }

    /** Draws an amount that is shared into equal parts, each with its share. */
    static Figure shares(int whole, int shaded, int parts) {
        Canvas canvas = new Canvas(160, 64)
                .text(80, 11, 12, "" + whole)
                .line(8, 21, 152, 21)
                .line(8, 18, 8, 24)
                .line(152, 18, 152, 24);
        return new Figure(
                bar(canvas, 27, shaded, parts, "" + whole / parts),
                Text.literal(("[" + whole / parts + "]").repeat(parts)));
    }

    private static Canvas bar(Canvas canvas, double y, int shaded, int parts, String label) {
        double width = 144.0 / parts;
        for (int at = 0; at < parts; at++) {
            Shapes.box(canvas.fill(at < shaded ? Ink.YELLOW : Ink.WHITE), 8 + at * width, y, width, 30);
            if (!label.isEmpty()) {
                canvas.text(8 + (at + 0.5) * width, y + 15, Math.min(12, 1.2 * width / label.length()), label);
            }
        }
        return canvas;
    }

    private static String signs(int shaded, int parts) {
        return "[" + "#".repeat(shaded) + ".".repeat(parts - shaded) + "]";
    }
}
