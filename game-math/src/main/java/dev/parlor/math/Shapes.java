package dev.parlor.math;

import dev.parlor.api.Canvas;
import dev.parlor.api.Canvas.Ink;
import dev.parlor.api.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Pictures of shapes to measure, and of sums as they are set out on paper. */
final class Shapes {
    private Shapes() {}

    static Figure tiles(int columns, int rows) {
        Canvas canvas = new Canvas(14 * columns + 12, 14 * rows + 12);
        squares(canvas.fill(Ink.YELLOW), 6, 6, columns, rows, 14);
        return new Figure(canvas, Text.literal(String.join("\n", Collections.nCopies(rows, "[]".repeat(columns)))));
    }

    /** Draws a rectangle with its sides in centimetres, or with a question mark for its height. */
    static Figure rectangle(int width, int height, boolean asksHeight) {
        String side = asksHeight ? "?" : height + " cm";
        double high = Math.max(18, 100.0 * height / width);
        Canvas canvas =
                new Canvas(156, high + 28).text(58, 11, 11, width + " cm").text(132, 20 + high / 2, 11, side);
        box(canvas.fill(Ink.CREAM), 8, 20, 100, high);
        return new Figure(canvas, Text.of("figure.rectangle", width, side));
    }

    static Figure triangle(int base, int height) {
        Canvas canvas = new Canvas(160, 92).fill(Ink.CREAM).polygon(46, 72, 152, 72, 46, 8);
        box(canvas, 46, 64, 8, 8);
        return new Figure(
                canvas.text(99, 83, 11, base + " cm").text(23, 40, 11, height + " cm"),
                Text.of("figure.triangle", base, height));
    }

    static Figure cuboid(int length, int width, int height) {
        Canvas canvas = new Canvas(176, 92)
                .fill(Ink.YELLOW)
                .polygon(46, 30, 70, 8, 140, 8, 116, 30)
                .polygon(116, 30, 140, 8, 140, 50, 116, 72);
        box(canvas.fill(Ink.CREAM), 46, 30, 70, 42);
        canvas.text(81, 83, 11, length + " cm").text(153, 68, 11, width + " cm").text(23, 51, 11, height + " cm");
        return new Figure(canvas, Text.of("figure.cuboid", length, width, height));
    }

    /** Sets an addition or a subtraction out in columns, with the answer's place left empty. */
    static Figure columns(int top, char sign, int bottom) {
        int digits = Integer.toString(Math.max(top, bottom)).length() + 1;
        List<String> rows = List.of(padded("" + top, digits), sign + padded("" + bottom, digits - 1));
        Canvas canvas = new Canvas(18 * digits + 20, 66).line(8, 52, 18 * digits + 12, 52);
        for (int row = 0; row < rows.size(); row++) {
            for (int at = 0; at < digits; at++) {
                canvas.text(
                        19 + 18 * at,
                        16 + 22 * row,
                        19,
                        rows.get(row).substring(at, at + 1).replace('-', '−'));
            }
        }
        return new Figure(canvas, Text.literal(String.join("\n", rows)));
    }

    /** Draws a product as a grid: the parts of one factor along the top, those of the other down the side. */
    static Figure grid(List<Integer> across, List<Integer> down) {
        Canvas canvas = new Canvas(48 * across.size() + 36, 26 * down.size() + 28);
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < down.size(); row++) {
            canvas.pen(Ink.BLUE, 1).text(15, 34 + 26 * row, 11, "" + down.get(row));
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < across.size(); column++) {
                int product = across.get(column) * down.get(row);
                box(canvas.pen(Ink.BLACK, 1).fill(Ink.CREAM), 30 + 48 * column, 21 + 26 * row, 48, 26);
                canvas.text(54 + 48 * column, 34 + 26 * row, 10, "" + product);
                line.append('[').append(product).append(']');
            }
            lines.add(line.toString());
        }
        for (int column = 0; column < across.size(); column++) {
            canvas.pen(Ink.BLUE, 1).text(54 + 48 * column, 11, 11, "" + across.get(column));
        }
        return new Figure(canvas, Text.literal(String.join("\n", lines)));
    }

    static void box(Canvas canvas, double x, double y, double width, double height) {
        canvas.polygon(x, y, x + width, y, x + width, y + height, x, y + height);
    }

    static void squares(Canvas canvas, double x, double y, int columns, int rows, double side) {
        box(canvas, x, y, columns * side, rows * side);
        for (int column = 1; column < columns; column++) {
            canvas.line(x + column * side, y, x + column * side, y + rows * side);
        }
        for (int row = 1; row < rows; row++) {
            canvas.line(x, y + row * side, x + columns * side, y + row * side);
        }
    }

    private static String padded(String digits, int width) {
        return " ".repeat(width - digits.length()) + digits;
    }
}
