package dev.parlor.math;

import dev.parlor.api.Canvas;
import dev.parlor.api.Picture;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;

/** A picture, and the words that stand for it in a terminal and for a screen reader. */
record Figure(Picture picture, Text words) {
    Figure(Canvas canvas, Text words) {
        this(canvas.picture(), words);
    }

    Screen screen() {
        return Screen.empty().withPicture(picture, words);
    }
}
