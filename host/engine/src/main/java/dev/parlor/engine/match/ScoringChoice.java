package dev.parlor.engine.match;

import dev.parlor.api.Attempt;
import dev.parlor.api.InputException;
import dev.parlor.api.Scoring;
import dev.parlor.engine.load.GuardedCall;
import dev.parlor.engine.text.Suggestions;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What prices a match: the mode's own {@link Scoring}, or one of the host's. */
public enum ScoringChoice {
    OWN,
    /** 100 points for a right answer. */
    ACCURACY,
    /** 100 points for an instant right answer, 60 after five seconds, and never fewer than 20. */
    SPEED,
    /** 100 points for a right answer, and 100 more for each right one just before it, up to 500. */
    STREAK;

    private static final int FULL = 100;
    private static final int HINT = -10;
    private static final int LONGEST_STREAK = 5;

    /** Finds one by its id, or throws an {@link InputException} that suggests the nearest. */
    public static ScoringChoice of(String id) {
        List<String> ids = Stream.of(values()).map(ScoringChoice::id).toList();
        return values()[ids.indexOf(Suggestions.oneOf("scoring", id, ids))];
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the points of each of one seat's attempts. */
    public List<Integer> price(Settings settings, List<Attempt> attempts) {
        return new GuardedCall<>(settings.game().loader(), () -> {
                    Scoring scoring = build(settings);
                    return IntStream.range(0, attempts.size())
                            .mapToObj(at -> scoring.points(attempts.get(at), attempts.subList(0, at)))
                            .toList();
                })
                .result(GuardedCall.PATIENCE);
    }

    Scoring build(Settings settings) {
        if (this != OWN) {
            return this::points;
        }
        Optional<Class<? extends Scoring>> own = settings.mode().scoring();
        return own.isPresent() ? settings.game().build(own.get()) : (attempt, earlier) -> attempt.isRight() ? 1 : 0;
    }

    /** Hints take their share of a right answer's points, or else they would be a free way to every answer. */
    private int points(Attempt attempt, List<Attempt> earlier) {
        if (!attempt.isRight()) {
            return attempt.isHint() ? HINT : 0;
        }
        double worth = switch (this) {
            case OWN, ACCURACY -> FULL;
            case SPEED -> 20 + 80 * 5000.0 / (5000 + attempt.time().toMillis());
            case STREAK -> FULL * streak(earlier);
        };
        int size = Math.max(attempt.size(), attempt.hints() + 1);
        return (int) Math.round(worth * (size - attempt.hints()) / size);
    }

    private static int streak(List<Attempt> earlier) {
        int streak = 1;
        while (streak < LONGEST_STREAK
                && streak <= earlier.size()
                && earlier.get(earlier.size() - streak).isRight()) {
            streak++;
        }
        return streak;
    }
}
