package dev.parlor.core.rules;

import java.time.LocalDate;
import java.util.Optional;

/**
 * What the host allows in one match, whatever its game.
 *
 * @param ranking what becomes of its score, unless the play itself changes that
 * @param tailoring how much the game is told of its player
 * @param test whether it is the record of a teacher's test, which no game plays
 * @param daily the date of the daily that it is; this and the next three say whose work it is
 */
public record MatchRules(
        Origin origin,
        Ranking.Kind ranking,
        Tailoring tailoring,
        boolean test,
        Optional<LocalDate> daily,
        Optional<Long> room,
        Optional<Long> set,
        Optional<Long> assignment) {

    public enum Tailoring {
        /** Their skills and their bookmark. */
        SKILLS,
        /** The same where the mode is adaptive, and otherwise nothing. */
        IF_ADAPTIVE,
        /** Only their bookmark, so that the match is the same for all who are at one place. */
        BOOKMARK,
        /** Nothing, so that it is the same for everyone. */
        NONE
    }

    public static MatchRules of(Origin origin) {
        Optional<Long> none = Optional.empty();
        if (origin instanceof Origin.Daily daily) {
            return new MatchRules(
                    origin,
                    Ranking.Kind.RANKED,
                    Tailoring.BOOKMARK,
                    false,
                    Optional.of(daily.date()),
                    none,
                    none,
                    none);
        } else if (origin instanceof Origin.InRoom in) {
            return new MatchRules(
                    origin,
                    Ranking.Kind.NONE,
                    Tailoring.IF_ADAPTIVE,
                    false,
                    Optional.empty(),
                    Optional.of(in.room()),
                    none,
                    none);
        } else if (origin instanceof Origin.OnSet on) {
            return new MatchRules(
                    origin,
                    Ranking.Kind.NONE,
                    Tailoring.SKILLS,
                    false,
                    Optional.empty(),
                    none,
                    Optional.of(on.set()),
                    none);
        } else if (origin instanceof Origin.Assigned work) {
            return new MatchRules(
                    origin,
                    Ranking.Kind.NONE,
                    Tailoring.SKILLS,
                    work.test(),
                    Optional.empty(),
                    none,
                    none,
                    Optional.of(work.assignment()));
        }
        Ranking.Kind ranking = switch ((Origin.Own) origin) {
            case FRESH -> Ranking.Kind.RANKED;
            case CHOSEN -> Ranking.Kind.SEED_CHOSEN;
            case CODE -> Ranking.Kind.FROM_CODE;
        };
        Tailoring tailoring = origin == Origin.Own.CODE ? Tailoring.NONE : Tailoring.SKILLS;
        return new MatchRules(origin, ranking, tailoring, false, Optional.empty(), none, none, none);
    }

    /** Returns whether the match is its player's own, to be ranked, shared and played again. */
    public boolean isOwn() {
        return ranking != Ranking.Kind.NONE;
    }
}
