package dev.parlor.math;

import dev.parlor.api.Canvas;
import dev.parlor.api.Canvas.Ink;
import dev.parlor.api.Screen;

/** The player's stretch of the course as a winding path, with a tick at each level that is behind them. */
final class CourseMap {
    private static final int A_ROW = 5;
    private static final int A_PAGE = 15;
    private static final double STEP = 26;

    private CourseMap() {}

    /** Levels have numbers and no signs, since a picture is the same for every reader and the signs are not. */
    static Screen at(Level level) {
        int first = level.number() / A_PAGE * A_PAGE;
        int own = level.number() - first;
        int last = Math.min(A_PAGE, Level.COURSE.size() - first) - 1;
        Canvas canvas = new Canvas(A_ROW * STEP + 4, y(last) + STEP / 2 + 2);
        for (int at = 0; at < last; at++) {
            canvas.pen(at < own ? Ink.GREEN : Ink.GREY, 2).line(x(at), y(at), x(at + 1), y(at + 1));
        }
        for (int at = 0; at <= last; at++) {
            boolean behind = at < own;
            boolean here = at == own;
            canvas.pen(behind ? Ink.GREEN : here ? Ink.BLACK : Ink.GREY, here ? 1.6 : 0.8)
                    .fill(here ? Ink.YELLOW : behind ? Ink.CREAM : Ink.WHITE)
                    .circle(x(at), y(at), here ? 12 : 9.5);
            canvas.pen(Ink.BLACK, 1).text(x(at), y(at), 8, "" + (first + at + 1));
            if (behind) {
                canvas.pen(Ink.GREEN, 1.8)
                        .line(x(at) + 4, y(at) - 8, x(at) + 6.5, y(at) - 5.5)
                        .line(x(at) + 6.5, y(at) - 5.5, x(at) + 11, y(at) - 11);
            }
        }
        return Screen.empty()
                .withPicture(
                        canvas.picture(),
                        "#".repeat(own) + "@" + ".".repeat(last - own) + " " + (level.number() + 1) + "/"
                                + Level.COURSE.size());
    }

    private static double x(int at) {
        return 2 + STEP * (0.5 + (at / A_ROW % 2 == 0 ? at % A_ROW : A_ROW - 1 - at % A_ROW));
    }

    private static double y(int at) {
        return 2 + STEP * (0.5 + Math.floorDiv(at, A_ROW));
    }
}
