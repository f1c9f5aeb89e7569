package dev.parlor.core.play;

import dev.parlor.core.players.Pupil;
import dev.parlor.core.rules.Origin;
import dev.parlor.core.view.LastView;
import dev.parlor.engine.match.Journal;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.Result;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Step;
import dev.parlor.engine.skill.Recall;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Matches as they are played, and their journals and endings. Call the methods that write in a transaction. */
public interface SaveStore {
    /**
     * An unfinished match.
     * @param jar the hash of the jar that it is played on, which is empty for a save from before 2.0
     * @param staged whether a teacher leads it from the stage
     * @param served whether a server has kept its clock from its start
     * @param paused whether its leader has stopped its clocks
     * @param clocks when those of its open prompts started, by their numbers: in a server's time, or before the pause
     * @param awaited as {@link dev.parlor.engine.match.Event.Keyed#awaited} of its last step. It has none once a player has another
     *     name, since that may be the answer.
     */
    record Save(
            long id,
            Journal journal,
            String jar,
            Origin origin,
            boolean staged,
            boolean served,
            Pace pace,
            boolean paused,
            Map<Integer, Duration> clocks,
            Map<Integer, Integer> awaited) {}

    /**
     * A step, with the number of moves before it and the move that led to it, which the first step lacks.
     *
     * @param spent how long a reply really took, where the game may have been told otherwise
     * @param latecomer who has joined by that move, unless it is a guest
     * @param keepsPlace whether its bookmarks count. A game that was not told a player's place would overwrite it blindly.
     */
    record Entry(
            int moves,
            @Nullable Move move,
            Step step,
            GameWords words,
            OffsetDateTime at,
            Pace pace,
            @Nullable Duration spent,
            @Nullable Pupil latecomer,
            boolean keepsPlace) {}

    /** The rules that an unfinished match needs. */
    record Begun(long id, String game, String mode, int revision, String jar) {}

    /** What a match was set up with. */
    record Choices(Map<String, OptionValue> options, ScoringChoice scoring) {
        public static final Choices NONE = new Choices(Map.of(), ScoringChoice.OWN);
    }

    /**
     * Adds a match, and returns its id.
     *
     * @param players those in the first seats; any other seat holds a guest
     */
    long begin(Journal journal, String title, Language language, Origin origin, List<Pupil> players, OffsetDateTime at);

    /** Adds to a match's journal the skills that each seat was given. */
    void addRecall(long match, List<Recall> seats);

    /** Adds a step: its move, what each seat was shown, its attempts, and the state of the match after it. */
    void append(long match, Entry entry);

    /** Adds what only a finished match has. */
    void finish(long match, Result result, Optional<String> code);

    /** Ends a match that cannot go on. Its attempts and points stay. */
    void close(long match, Instant at);

    /** Ends a match that its player does not want to finish, and returns false if it was not open. Its attempts stay. */
    boolean discard(long match, Instant at);

    /** Sets what {@link Save#jar} gives. */
    void setJar(long match, String hash);

    void setServed(long match, boolean served);

    void setPace(long match, Pace pace);

    /** Sets what {@link Save#paused} and {@link Save#clocks} give. */
    void keepClocks(long match, boolean paused, Map<Integer, Duration> since);

    void addLastView(long match, int seat, LastView view);

    /** Returns a seat's last view. A match that is open, or that 1.0 ended, has none. */
    Optional<LastView> lastView(long match, int seat);

    /** Returns whether a teacher has marked one of a seat's answers right after all. */
    boolean isCorrected(long id, int seat);

    Optional<Save> unfinished(long match);

    /** Returns every match that {@link #unfinished} would find. */
    List<Begun> allUnfinished();

    /** Returns the hash of the jar of the first match with an origin. */
    Optional<String> firstJar(Origin origin);

    /** Returns the hashes of the jars on which rooms are playing. */
    List<String> jarsOfRooms();

    Choices choices(long match);

    /** Returns the language in which a match was set up. */
    Language language(long match);

    /** Finds the latest match of a mode that a player set up themselves, without a file. */
    Optional<Long> lastOwnMatch(Pupil player, String game, String mode);

    /** Finds a file that some match other than a class's work was played with, by the start of its hash. */
    Optional<OptionValue> file(String hashStart);
}
