package dev.parlor.engine.match;

import java.util.List;
import java.util.Map;

/** Everything that a match depends on. Playing it again on the same revision of the game gives the same questions and points. */
public record Journal(
        String game, int revision, String mode, Map<String, OptionValue> options, Setup setup, List<Move> moves) {

    public Journal {
        options = Map.copyOf(options);
        moves = List.copyOf(moves);
    }
}
