package dev.parlor.terminal.screen;

import dev.parlor.api.Direction;
import java.util.Optional;
import java.util.stream.Stream;

/** A key press: a named key, some text, or a click at a column and a row from 0. */
public record Key(Name name, String text, int x, int y) {

    Key(Name name, String text) {
        this(name, text, 0, 0);
    }

    public enum Name {
        /** No key came in time. */
        NONE,
        TEXT,
        ENTER,
        ESCAPE,
        TAB,
        UP,
        DOWN,
        LEFT,
        RIGHT,
        HOME,
        END,
        PAGE_UP,
        PAGE_DOWN,
        BACKSPACE,
        DELETE,
        DELETE_WORD,
        DELETE_TO_START,
        DELETE_TO_END,
        CLICK,
        RIGHT_CLICK,
        /** Ctrl-D, or a terminal that has gone. */
        END_OF_INPUT
    }

    static Key of(Name name) {
        return new Key(name, "");
    }

    public boolean is(String letter) {
        return text.equalsIgnoreCase(letter);
    }

    /** Returns which way it points, if it is an arrow. */
    Optional<Direction> direction() {
        return Stream.of(Direction.values())
                .filter(way -> way.name().equals(name.name()))
                .findFirst();
    }

    /** Returns whether it asks to leave a menu or a page. */
    public boolean leaves() {
        return is("q") || name == Name.ESCAPE || name == Name.END_OF_INPUT;
    }
}
