package dev.parlor.core.history;

/** Where a stored match stands. */
public enum MatchState {
    OPEN,
    FINISHED,
    FAILED,
    DISCARDED
}
