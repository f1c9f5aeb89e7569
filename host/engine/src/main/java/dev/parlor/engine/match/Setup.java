package dev.parlor.engine.match;

import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.skill.Recall;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * What sets one match apart from others on the same {@link Settings}.
 *
 * @param seedGiven whether the seed is settled, so that a mode's seed question is not asked
 * @param players a name for each seat
 * @param recall the skills of the first seats; any other seat has none
 *
 */
public record Setup(long seed, boolean seedGiven, List<String> players, ScoringChoice scoring, List<Recall> recall) {
    /** Fresh seeds have this many bits: enough that none repeats, and few enough to read out. */
    public static final int SEED_BITS = 30;

    public Setup {
        players = List.copyOf(players);
        recall = List.copyOf(recall);
    }

    /** A match with the mode's own scoring, for players of whom nothing is known. */
    public Setup(long seed, boolean seedGiven, List<String> players) {
        this(seed, seedGiven, players, ScoringChoice.OWN, List.of());
    }

    public static long freshSeed() {
        return ThreadLocalRandom.current().nextLong(1L << SEED_BITS);
    }

    /** Seats these names, and fills any more seats that the mode needs with {@code Player 2} and so on. */
    public static List<String> seat(ModeInfo mode, List<String> names, Language language) {
        if (names.size() > mode.mostSeats()) {
            throw new BadInput("match.tooManyPlayers", names.size(), mode.id(), mode.mostSeats());
        }
        return withGuests(names, mode.seats(), language);
    }

    /** Adds guests until there are so many players. */
    public static List<String> withGuests(List<String> names, int seats, Language language) {
        List<String> seated = new ArrayList<>(names);
        while (seated.size() < seats) {
            seated.add(language.words("match.guest", seated.size() + 1));
        }
        return seated;
    }
}
