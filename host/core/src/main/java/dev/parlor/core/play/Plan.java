package dev.parlor.core.play;

import dev.parlor.core.rules.MatchRules;
import dev.parlor.core.rules.Origin;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.Journal;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.engine.skill.Recall;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/**
 * A match that is about to start.
 *
 * @param seed the seed where it is settled, and nothing for a fresh one
 * @param seats how many there are at least; guests take those that players leave
 * @param staged whether a teacher leads from the stage, and no player does
 * @param focus the keys of skills that count as due before any other
 * @param pace which the host sets for its players
 * @param language the one that it is set up in, which names its guests
 */
public record Plan(
        PreparedMode prepared,
        OptionalLong seed,
        ScoringChoice scoring,
        MatchRules rules,
        int seats,
        boolean staged,
        List<String> focus,
        Language language,
        Pace pace) {

    public Plan(PreparedMode prepared, OptionalLong seed, ScoringChoice scoring, Origin origin) {
        this(
                prepared,
                seed,
                scoring,
                MatchRules.of(origin),
                prepared.mode().seats(),
                false,
                List.of(),
                Language.ROOT,
                Pace.USUAL);
    }

    public Plan withSeats(int least) {
        return new Plan(prepared, seed, scoring, rules, least, staged, focus, language, pace);
    }

    public Plan withStage(boolean led) {
        return new Plan(prepared, seed, scoring, rules, seats, led, focus, language, pace);
    }

    public Plan withFocus(List<String> skills) {
        return new Plan(prepared, seed, scoring, rules, seats, staged, skills, language, pace);
    }

    Set<Recall.Part> told() {
        return rules().told(prepared.mode().adaptive());
    }

    public Plan in(Language chosen) {
        return new Plan(prepared, seed, scoring, rules, seats, staged, focus, chosen, pace);
    }

    Plan at(Pace set) {
        return new Plan(prepared, seed, scoring, rules, seats, staged, focus, language, set);
    }

    public static Plan fresh(PreparedMode prepared, ScoringChoice scoring) {
        return new Plan(prepared, OptionalLong.empty(), scoring, Origin.Own.FRESH);
    }

    /** Returns the journal before the first move. */
    Journal journal(List<String> players, List<Recall> recall) {
        ModeInfo mode = prepared.mode();
        Setup setup = new Setup(
                seed.orElse(Setup.freshSeed()),
                seed.isPresent(),
                Setup.withGuests(Setup.seat(mode, players, language), seats, language),
                scoring,
                recall);
        return new Journal(prepared.game().id(), mode.revision(), mode.id(), prepared.options(), setup, List.of());
    }
}
