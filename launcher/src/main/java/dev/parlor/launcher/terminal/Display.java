package dev.parlor.launcher.terminal;

import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Question;
import dev.parlor.launcher.play.SavedMatch;
import java.time.Duration;
import java.util.Optional;

/** Where a {@link Sitting} shows a match and gets its replies. */
public interface Display {
    void begin(SavedMatch match);

    /** Shows an event. For a pause that means waiting. */
    void show(Event event);

    /** Shows a prompt and waits for one line. Whatever was typed stays on the screen. */
    Typed ask(Question question, Optional<Duration> timeLeft);

    /** Says a line of the launcher's own. */
    void note(String line);

    /** Hides one seat's screen and waits for the next player. Returns false if the input ends meanwhile. */
    boolean handOver(String name);

    /** Says whose output follows. */
    void introduce(String name);

    /** Tells a person who is leaving in the middle of a match how to come back. */
    void left(String advice);

    /** Lets the player read the end of a finished match, and returns whether they want another round. */
    boolean offerAnother();
}
