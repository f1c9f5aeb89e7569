package dev.parlor.testkit;

import dev.parlor.api.Cell;
import dev.parlor.api.data.Ask;
import dev.parlor.api.data.Control;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A prompt that is waiting for its reply, in the words of line mode. */
public final class Asked {
    private final Ask ask;

    Asked(Ask ask) {
        this.ask = ask;
    }

    /** Returns its words. */
    public String text() {
        return ask.words().toString();
    }

    /** Returns the choices, and none for any other kind. */
    public List<String> choices() {
        return ask.as(Control.Choice.class).map(Control.Choice::choices).orElse(List.of());
    }

    /** Returns the cells that it allows, row by row, and none for any other kind. */
    public List<Cell> cells() {
        return ask.as(Control.CellPick.class)
                .map(Control.CellPick::allowed)
                .or(() -> ask.as(Control.Cells.class).map(Control.Cells::allowed))
                .orElse(List.of());
    }

    /** Returns the label of each action by its key. */
    public Map<String, String> actions() {
        Map<String, String> labels = new LinkedHashMap<>();
        ask.actions().forEach((key, label) -> labels.put(key, label.toString()));
        return labels;
    }

    /** Returns the point in play time at which it times out, if it does. */
    public Optional<Duration> deadline() {
        return ask.deadline();
    }

    /** Returns whether the reply is kept off the screen. */
    public boolean isSecret() {
        return ask.secret();
    }

    /** Returns whether what has been typed at the deadline is the answer. */
    public boolean takesDraft() {
        return ask.takesDraft();
    }
}
