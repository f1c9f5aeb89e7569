package dev.parlor.launcher.store;

import dev.parlor.engine.match.ScoringChoice;

/** Pupils who play one game on one seed. */
public record Room(
        long id,
        String code,
        String game,
        String title,
        String mode,
        int seats,
        ScoringChoice scoring,
        long seed,
        State state,
        boolean locked) {
    public enum State {
        WAITING,
        STARTED,
        CLOSED
    }

    public Origin origin() {
        return new Origin(Origin.Kind.ROOM, Long.toString(id));
    }
}
