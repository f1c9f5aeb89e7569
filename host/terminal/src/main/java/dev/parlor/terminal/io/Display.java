package dev.parlor.terminal.io;

import dev.parlor.core.rules.Ranking;
import dev.parlor.core.view.MatchHeading;
import dev.parlor.core.view.Scene;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.OpenPrompt;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Where a match is shown, one seat at a time, and its replies are typed. */
public interface Display {
    void begin(MatchHeading match);

    /** Shows a seat's scene, of whose transcript these events are new. */
    void show(Scene scene, List<Event> fresh);

    /** Waits, and drops what is typed meanwhile. */
    void pause(Duration duration);

    /** Waits until the player is ready for a clock to start. Returns false if the input ends meanwhile. */
    boolean awaitReady(Ranking.Kind ranking);

    /** Shows a prompt and waits for one line. */
    Typed ask(OpenPrompt question, Optional<Duration> timeLeft);

    /** Says why what was typed does not fit the prompt. */
    void refuse(OpenPrompt question, String typed, String reason);

    /** Says a line of the host's own. */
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
