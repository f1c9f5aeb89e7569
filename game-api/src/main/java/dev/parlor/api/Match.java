package dev.parlor.api;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;

/** One playing of a mode. Use it, and its players, only on the thread that runs {@link Game#play}. */
public interface Match {
    /** Returns the player in the first seat, which in most games is the only one. */
    Player player();

    /** Returns the players, in seat order. */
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

    /** Says a line to every player, and to the {@linkplain #stage stage} if the game has asked for that. */
    void say(String line);

    /** As {@link #say(String)}, with a line from the game's bundle. */
    void say(Text line);

    /** Opens a prompt for every player at once. A question gets its verdict as its reply arrives. */
    Round openRound(Function<Player, Prompt> prompt);

    /**
     * Asks every player at once, and returns their replies in seat order. Any may be a time-out, as in a {@link Round}.
     * The verdicts on a {@linkplain Prompt#question question} wait until all have replied, and one that they all get is
     * shown on the stage too, and then its answer.
     */
    Map<Player, Reply> askAll(Function<Player, Prompt> prompt);

    /**
     * Returns the screen that everyone shares, such as a projector. What it is asked, the leader answers. A family may
     * have no such screen, so show the players all that they need. It has no score.
     */
    Player stage();

    /** Replaces every player's panel, and that of the {@linkplain #stage stage} if the game has asked for it. */
    void draw(Screen screen);

    /**
     * Returns a list of English words of three or more letters from a to z, in American spelling. A name always gives
     * the same words, so that a save replays.
     *
     * @param name {@code en-mild} for answers to deal to a child, {@code en-easy} for all frequent words, grim ones too,
     *     {@code en-common} for all that are fit to show, or {@code en-all} for those to accept but never show.
     *     {@code rude} is what must not turn up by chance among
     *     random letters, in any of Parlor's languages and without accents.
     */
    WordList words(String name);

    /**
     * Judges a typed answer as a fair teacher would: by its words, and not by case, spaces or punctuation. For a question
     * with choices it takes the words of one. Nothing is recorded or said, and a resumed match gets the verdict that it got before.
     */
    Verdict judge(String typed, Question question);

    /** Returns the lines of a text file that lies beside the game's class or its one source file. */
    List<String> lines(String resource);

    /** Returns a picture that lies beside the game's class or its one source file. */
    Picture picture(String resource);
}
