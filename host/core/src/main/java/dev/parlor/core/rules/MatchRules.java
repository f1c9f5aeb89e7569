package dev.parlor.core.rules;

import dev.parlor.engine.skill.Recall;
import java.time.LocalDate;
import java.util.Optional;
import java.util.Set;

/** What the host allows in one match, whatever its game. It all follows from how the match came about. */
public record MatchRules(Origin origin) {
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

    /** Returns what the game is told of its player, in a mode that is adaptive or not. */
    public Set<Recall.Part> told(boolean adaptive) {
        if (origin instanceof Origin.Daily) {
            // It is the same for all who are at one place, and one that adapts may have to place a newcomer.
            return adaptive ? Set.of(Recall.Part.BOOKMARK, Recall.Part.AGE) : Set.of(Recall.Part.BOOKMARK);
        }
        boolean sameForAll = origin == Origin.Own.CODE || (origin instanceof Origin.InRoom && !adaptive);
        return sameForAll ? Set.of() : Set.of(Recall.Part.values());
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
