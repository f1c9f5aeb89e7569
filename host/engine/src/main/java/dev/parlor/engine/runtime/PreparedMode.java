package dev.parlor.engine.runtime;

import dev.parlor.api.Attempt;
import dev.parlor.api.data.Panel;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Journal;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.RulesChanged;
import dev.parlor.engine.match.RunningMatch;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.match.Warning;
import dev.parlor.wording.GameWording;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Consumer;

/** A mode with its options checked. Many matches can be played on one. */
public interface PreparedMode {
    InstalledGame game();

    ModeInfo mode();

    /** Returns the bundle for the texts of its matches, which stays as it is if the jar is replaced. */
    GameWording wording();

    /** Returns what was given and the defaults, in their tidy form, by name. */
    SortedMap<String, OptionValue> options();

    /** Returns what the options' parsers want the person to know. */
    List<Warning> warnings();

    /** Returns how the parsers understood their input. */
    List<Panel> previews();

    /** Returns the accented letters that its answers may need. */
    List<String> letters();

    /** Returns the points of each of one seat's attempts, as a match would have priced them. */
    List<Integer> price(ScoringChoice scoring, List<Attempt> attempts);

    /** Starts a match and runs it to its first step, which may be a failure. */
    RunningMatch start(Setup setup);

    /**
     * Plays a journal again without waiting, and returns the match where the journal ends.
     *
     * @param events is given every event on the way, those of the current step included
     * @throws RulesChanged if the game no longer does what it did
     */
    RunningMatch replay(Journal journal, Consumer<Event> events);
}
