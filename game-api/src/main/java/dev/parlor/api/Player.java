package dev.parlor.api;

import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** One seat at a match. What is said, drawn or asked here reaches this seat alone. */
public interface Player {

    /** Returns the name that the player goes by. */
    String name();

    /** Returns whether the player has resigned, or was taken out. Rounds no longer ask them. */
    boolean hasLeft();

    /** Adds a line to the transcript. It is always shown as text: markup and escape codes have no effect. */
    default void say(String line) {
        say(Tone.PLAIN, line);
    }

    /** Adds a line to the transcript, marked as good or bad news where the screen can show that. */
    default void say(Tone tone, String line) {
        say(tone, Text.literal(line));
    }

    /** Adds a line from the game's bundle. */
    default void say(Text line) {
        say(Tone.PLAIN, line);
    }

    /** Adds a line from the game's bundle, with its tone. */
    void say(Tone tone, Text line);

    /** Says that the question with this number, from 1, comes next. A screen shows a bar, and line mode nothing. */
    void progress(int number, int total);

    /** Lets the player read until they choose to go on, before a clock starts. No play time passes, and line mode does not wait. */
    void awaitReady();

    /** Replaces the panel that stays in view. Line mode prints it at each call, so do not also say it. */
    void draw(Screen screen);

    /**
     * Gives this match's puzzle for paper, and its key. Call it before the first prompt. They are printed in place of the
     * questions, no player is shown them, and the mode cannot be set as a test.
     */
    void print(Screen puzzle, Screen key);

    /**
     * Waits for a reply. The host explains a reply that does not fit the prompt and asks again, so the result is a
     * valid answer, one of the prompt's actions, or a time-out.
     */
    Reply ask(Prompt prompt);

    /**
     * Shows a question with its picture, choices or dictation, judges the reply, records and scores it, and gives the
     * verdict and the explanation. For a deadline, a hint or words of your own, use {@link Prompt#question}.
     */
    default Verdict ask(Question question) {
        return ask(Prompt.question(question)).verdict();
    }

    /** Shows a question and starts its time, so that more can be drawn or asked before {@code ask} takes its answer. */
    void show(Question question);

    /** Ends a question unanswered, as when a hint has given it all away. It is recorded as a miss, and its answer told. */
    Verdict reveal(Question question);

    /** Returns these questions as this player should practise them, shuffled by the stream {@code "questions"}. */
    Deck deck(List<Question> questions);

    /** Returns this player's attempts in this match, oldest first. */
    List<Attempt> attempts();

    /** Returns how this player has done in this match, as a teacher's markbook has it. */
    default Mark mark() {
        return attempts().stream().map(Mark::of).reduce(Mark.NONE, Mark::plus);
    }

    /** Lets the player read for a while. Play time moves by exactly this much, and a replay does not wait. */
    void pause(Duration duration);

    /**
     * Scores and stores an attempt that the game has judged itself, and returns its points. Where the attempt leaves out its question, reply or time,
     * they are taken from this player's latest {@link #ask(Prompt)}, a secret reply excepted. No other seat is shown an attempt,
     * and its expected answer appears only in exports and a teacher's reports, unless the game also says it.
     */
    int record(Attempt attempt);

    /** Adds points that are no answer, such as for a win, and says them after the reason unless that is empty. */
    default void award(int points, String reason) {
        award(points, Text.literal(reason));
    }

    /** As {@link #award(int, String)}, in words from the game's bundle. */
    void award(int points, Text reason);

    /** Returns the sum of the points of this player's attempts and awards. */
    int score();

    /**
     * Returns the keys of this game's {@linkplain Skill skills} that the player should practise now: those just missed,
     * and then the most faded. It is as it was when the match began, and empty where everyone plays the same match: in
     * a daily, a test, from a code, or in a room unless the mode is adaptive. A match that asks for
     * it anywhere else is neither ranked nor shared.
     */
    List<String> dueSkills();

    /** As {@link #dueSkills}, for the skills that the player has met and that are not due, the weakest first. */
    List<String> knownSkills();

    /** Returns those of the due and known skills whose last answer was right, quick and without a hint, after no miss. */
    Set<String> fluentSkills();

    /**
     * Returns what this game last gave {@link #keepBookmark} for the player before the match began, or an empty string.
     * It is given wherever {@link #dueSkills} are, and in a daily too. A match that is given it and asks for
     * it is neither ranked nor shared.
     */
    String bookmark();

    /** Keeps up to 1,000 characters for the player's later matches of this game, such as their place in a course. */
    void keepBookmark(String place);

    /**
     * Returns the player's age in years when the match began, to choose where a newcomer starts. It is empty if they have not
     * told it, and wherever {@link #dueSkills} are. A match that is given it and asks for it is neither ranked nor
     * shared.
     */
    OptionalInt age();

    /** Keeps the score, and whether each attempt was right, off the player's screen until the match ends. What the game says is still shown, and a deck that is not dealt {@linkplain Deck#once once} still brings misses back. */
    void withholdVerdicts();

    /** Says how the match went for this player, beyond the score. It is optional, and the last call counts. History shows it and the match does not, so also say it. */
    void finish(Outcome outcome);
}
