package dev.parlor.api;

import java.time.Duration;
import java.util.List;
import java.util.Random;

/** One playing of a mode. Use it, and its players, only on the thread that runs {@link Game#play}. */
public interface Match {
    /** Returns the player in the first seat, which in most games is the only one. */
    Player player();

    /** Returns one player for each of the mode's seats, in seat order. */
    List<Player> players();

    /**
     * Returns the value of one of the mode's options. The first read of an option that {@linkplain Option#askedAs has a
     * question} and was not given asks the first player.
     *
     * @throws IllegalArgumentException if the mode does not declare the option
     */
    <T> T option(Option<T> option);

    /**
     * Returns the random stream with this name: the same object on each call, seeded from the seed and the name. Give
     * each purpose its own, such as {@code "questions"} and {@code "hints"}, so that two players on one seed get the
     * same questions whatever hints they take.
     */
    Random random(String name);

    /**
     * Returns the number that the random streams come from. Where the mode {@linkplain Mode#askingSeed asks for a seed}
     * and none was given, the first use of this method or of {@link #random} asks the first player.
     */
    long seed();

    /** Returns the play time so far. It moves only at a reply, a time-out or a pause. */
    Duration time();

    /** Says a line to every player. */
    void say(String line);
}
