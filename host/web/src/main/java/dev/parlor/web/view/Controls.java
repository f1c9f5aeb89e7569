package dev.parlor.web.view;

import dev.parlor.api.data.Ask;
import dev.parlor.api.data.Control;

/** Which controls a match's page has. Styles and scripts know each by its name in lower case. */
public enum Controls {
    NONE,
    TEXT,
    NUMBER,
    PAIR,
    MANY,
    CELL,
    DIRECTION,
    SLIDER,
    NEXT;

    private static final Control.Cases<Controls> NEEDED = new Control.Cases<>() {
        @Override
        public Controls of(Control.Typing typing) {
            return TEXT;
        }

        @Override
        public Controls of(Control.Tracing tracing) {
            return TEXT;
        }

        @Override
        public Controls of(Control.WholeNumber number) {
            return NUMBER;
        }

        @Override
        public Controls of(Control.Quantity quantity) {
            return NUMBER;
        }

        @Override
        public Controls of(Control.Choice choice) {
            return choice.choices().size() > 2 || choice.picks() != Control.Choice.Picks.ONE ? MANY : PAIR;
        }

        @Override
        public Controls of(Control.CellPick pick) {
            return CELL;
        }

        @Override
        public Controls of(Control.Cells cells) {
            return CELL;
        }

        @Override
        public Controls of(Control.Steering steering) {
            return DIRECTION;
        }

        @Override
        public Controls of(Control.Slider slider) {
            return SLIDER;
        }

        @Override
        public Controls of(Control.Next next) {
            return NEXT;
        }
    };

    static Controls of(Ask prompt) {
        return prompt.control().apply(NEEDED);
    }
}
