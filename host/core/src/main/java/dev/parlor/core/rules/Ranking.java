package dev.parlor.core.rules;

import dev.parlor.api.Text;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.Wording;
import java.util.Optional;

/**
 * Whether a match went into the score tables.
 *
 * @param earlierBest of a ranked match, the player's best before it
 */
public record Ranking(Kind kind, Optional<Integer> earlierBest) {
    public static final Ranking NONE = of(Kind.NONE);

    public enum Kind {
        RANKED,
        /** There is nothing to say: it had several seats, was in a room, or was not saved. */
        NONE,
        /** It suited itself to its player. */
        ADAPTIVE,
        SEED_CHOSEN,
        FROM_CODE,
        PLAYED_BEFORE,
        /** A reply was taken back. */
        UNDONE,
        /** It was timed, and its clock stood still between two sittings. */
        RESUMED
    }

    public static Ranking of(Kind kind) {
        return new Ranking(kind, Optional.empty());
    }

    /** Returns whether the score is worth celebrating: above every earlier one, and above nothing. */
    public boolean isNewBest(int score) {
        return kind == Kind.RANKED && score > Math.max(0, earlierBest.orElse(0));
    }

    /** Returns the sentence on a player's best or on why the match is not ranked, if there is one. */
    public Optional<Text> inWords(String player, int score, MatchRules rules) {
        return switch (kind) {
            case NONE, ADAPTIVE -> Optional.empty();
            case RANKED -> rules.daily().isPresent() ? Optional.empty() : Optional.of(best(player, score));
            case SEED_CHOSEN -> Optional.of(Wording.text("ranking.seedChosen"));
            case FROM_CODE -> Optional.of(Wording.text("ranking.fromCode"));
            case PLAYED_BEFORE -> Optional.of(Wording.text("ranking.playedBefore"));
            case UNDONE -> Optional.of(Wording.text("ranking.undone"));
            case RESUMED -> Optional.of(Wording.text("ranking.resumed"));
        };
    }

    private Text best(String player, int score) {
        String name = SafeText.line(player);
        if (earlierBest.isEmpty()) {
            return score > 0
                    ? Wording.text("ranking.firstBest", name, score)
                    : Wording.text("ranking.firstScore", name, score);
        }
        return earlierBest.get() >= score
                ? Wording.text("ranking.best", earlierBest.get())
                : Wording.text("ranking.newBest", name, score, earlierBest.get());
    }
}
