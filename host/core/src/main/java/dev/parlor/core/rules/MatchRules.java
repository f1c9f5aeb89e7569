package dev.parlor.core.rules;

import java.time.LocalDate;
import java.util.Optional;

/** What the host allows in one match, whatever its game. It all follows from how the match came about. */
public record MatchRules(Origin origin) {
    public enum Tailoring {
        /** Their skills and their bookmark. */
        SKILLS,
        /** Only their bookmark, and their age where the mode is adaptive, so that the match is the same for all who are at one place. */
        BOOKMARK,
        /** Nothing, so that it is the same for everyone. */
        NONE
    }

    public static MatchRules of(Origin origin) {
        return new MatchRules(origin);
    }

    /** Returns what becomes of its score, unless the play itself changes that. */
    public Ranking.Kind ranking() {
        if (origin instanceof Origin.Own own) {
            return switch (own) {
                case FRESH -> Ranking.Kind.RANKED;
                case CHOSEN -> Ranking.Kind.SEED_CHOSEN;
                case CODE -> Ranking.Kind.FROM_CODE;
            };
        }
        return origin instanceof Origin.Daily ? Ranking.Kind.RANKED : Ranking.Kind.NONE;
    }

    /** Returns how much the game is told of its player, in a mode that is adaptive or not. */
    public Tailoring tailoring(boolean adaptive) {
        if (origin instanceof Origin.Daily) {
            return Tailoring.BOOKMARK;
        } else if (origin instanceof Origin.InRoom) {
            return adaptive ? Tailoring.SKILLS : Tailoring.NONE;
        }
        return origin == Origin.Own.CODE ? Tailoring.NONE : Tailoring.SKILLS;
    }

    /** Returns whether it is the record of a teacher's test, which no game plays. */
    public boolean test() {
        return origin instanceof Origin.Assigned work && work.test();
    }

    /** Returns the date of the daily that it is. This and the next three say whose work it is. */
    public Optional<LocalDate> daily() {
        return origin instanceof Origin.Daily daily ? Optional.of(daily.date()) : Optional.empty();
    }

    public Optional<Long> room() {
        return origin instanceof Origin.InRoom in ? Optional.of(in.room()) : Optional.empty();
    }

    public Optional<Long> set() {
        return origin instanceof Origin.OnSet on ? Optional.of(on.set()) : Optional.empty();
    }

    public Optional<Long> assignment() {
        return origin instanceof Origin.Assigned work ? Optional.of(work.assignment()) : Optional.empty();
    }

    /** Returns whether the match is its player's own, to be ranked, shared and played again. */
    public boolean isOwn() {
        return ranking() != Ranking.Kind.NONE;
    }
}
