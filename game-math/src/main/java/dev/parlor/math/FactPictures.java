package dev.parlor.math;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Canvas;
import dev.parlor.api.Canvas.Ink;
import dev.parlor.api.Screen;
import java.util.Collections;
import java.util.stream.IntStream;

/** Draws a fact: sums and number bonds on ten-frames, taking away on a number line, and the tables as an array. */
final class FactPictures {
    private static final double WIDTH = 150;
    private static final double CELL = 13;

    private FactPictures() {}

    /** Adds the picture under its heading, with rows of signs that stand for it in a terminal. */
    static Screen add(Screen screen, Fact fact) {
        int whole = fact.left();
        int part = fact.right();
        return switch (fact.operation()) {
            case ADD -> frames(screen, whole, part, whole + " + " + part + " = " + fact.answer());
            case SUB ->
                fact.isBond()
                        ? frames(screen, part, fact.answer(), part + " + " + fact.answer() + " = " + whole)
                        : line(screen, whole, part);
            case MUL -> array(screen, whole, part, whole + " × " + part + " = " + fact.answer());
            case DIV -> array(screen, part, fact.answer(), whole + " ÷ " + part + " = " + fact.answer());
        };
    }

    /** The second part's counters are rings, so that colour is not the only sign. */
    private static Screen frames(Screen screen, int first, int second, String heading) {
        int frames = first + second > 10 ? 2 : 1;
        double cell = frames == 1 ? 1.9 * CELL : CELL;
        Canvas canvas = headed(heading, 36 + 2 * cell);
        StringBuilder signs = new StringBuilder();
        for (int at = 0; at < 10 * frames; at++) {
            int row = at % 10 / 5;
            int frame = at / 10;
            double x = (WIDTH - frames * 5 * cell - (frames - 1) * 6) / 2 + frame * (5 * cell + 6) + at % 5 * cell;
            double y = 30 + row * cell;
            canvas.pen(Ink.GREY, 0.8).fill(Ink.NONE).polygon(x, y, x + cell, y, x + cell, y + cell, x, y + cell);
            if (at < first + second) {
                canvas.pen(at < first ? Ink.BLUE : Ink.RED, cell / 9)
                        .fill(at < first ? Ink.BLUE : Ink.WHITE)
                        .circle(x + cell / 2, y + cell / 2, cell / 3.3);
            }
            signs.append(at == 0 ? "" : at % 5 == 0 ? "\n" : " ")
                    .append(at < first ? '#' : at < first + second ? 'o' : '.');
        }
        return screen.withPicture(canvas.picture(), signs.toString());
    }

    private static Screen line(Screen screen, int from, int back) {
        int last = from > 10 ? 20 : 10;
        double unit = (WIDTH - 14) / last;
        Canvas canvas = headed(from + " − " + back + " = " + (from - back), 76)
                .pen(Ink.BLACK, 0.8)
                .line(7, 56, WIDTH - 7, 56);
        for (int number = 0; number <= last; number++) {
            double x = 7 + number * unit;
            boolean end = number == from || number == from - back;
            canvas.pen(Ink.BLACK, 0.8)
                    .line(x, 53, x, 59)
                    .pen(end ? Ink.RED : Ink.BLACK, 1)
                    .text(x, 66, Math.min(8, unit * 0.62), "" + number);
            if (number > from - back && number <= from) {
                canvas.pen(Ink.BLUE, 1.2).line(x, 52, x - unit / 2, 41).line(x - unit / 2, 41, x - unit, 52);
            }
            if (end) {
                canvas.pen(Ink.RED, 1)
                        .fill(number == from ? Ink.WHITE : Ink.RED)
                        .circle(x, 56, 2.4);
            }
        }
        return screen.withPicture(
                canvas.picture(),
                IntStream.rangeClosed(from - back, from)
                        .mapToObj(Integer::toString)
                        .collect(joining(" < ")));
    }

    /** Every fifth row starts another ink, to count by. */
    private static Screen array(Screen screen, int rows, int columns, String heading) {
        double cell = Math.min(16, Math.min((WIDTH - 12) / columns, 84.0 / rows));
        Canvas canvas = headed(heading, 34 + rows * cell);
        for (int row = 0; row < rows; row++) {
            Ink ink = row % 10 < 5 ? Ink.BLUE : Ink.GREEN;
            for (int column = 0; column < columns; column++) {
                canvas.pen(ink, 0.1)
                        .fill(ink)
                        .circle(
                                (WIDTH - (columns - 1) * cell) / 2 + column * cell,
                                29 + (row + 0.5) * cell,
                                cell * 0.38);
            }
        }
        return screen.withPicture(
                canvas.picture(),
                String.join("\n", Collections.nCopies(rows, "o ".repeat(columns).strip())));
    }

    private static Canvas headed(String heading, double height) {
        return new Canvas(WIDTH, height).text(WIDTH / 2, 14, 17, heading);
    }
}
