package dev.parlor.api;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One way to play a game: the class with its rules, how it is scored, and what a player may set. */
public final class Mode {
    private static final int MOST_SEATS = 200;

    private final String id;
    private final Class<? extends Game> game;
    private String summary = "";
    private String rules = "";
    private @Nullable Class<? extends Scoring> scoring;
    private List<Option<?>> options = List.of();
    private int seats = 1;
    private int mostSeats = 1;
    private boolean undo;
    private boolean latecomers;
    private @Nullable String seedQuestion;
    private boolean adaptive;
    private int revision = 1;

    private Mode(String id, Class<? extends Game> game) {
        this.id = id;
        this.game = game;
    }

    /** Describes a mode for one player, without options, in which a right attempt gains one point. */
    public static Mode of(String id, Class<? extends Game> game) {
        return new Mode(Require.id(id), requireNonNull(game));
    }

    /** Sets the one line that menus show. */
    public Mode withSummary(String summary) {
        Mode copy = copy();
        copy.summary = requireNonNull(summary);
        return copy;
    }

    /** Sets the paragraph on how to play. The host wraps it. */
    public Mode withRules(String rules) {
        Mode copy = copy();
        copy.rules = requireNonNull(rules);
        return copy;
    }

    /** Sets the class that prices attempts. */
    public Mode scoredBy(Class<? extends Scoring> scoring) {
        Mode copy = copy();
        copy.scoring = requireNonNull(scoring);
        return copy;
    }

    /** Sets the options that {@link Match#option} may read, in the order that help and forms show them. */
    public Mode withOptions(Option<?>... options) {
        Set<String> names = new HashSet<>();
        for (Option<?> option : options) {
            Require.unused(names, "options", option.name());
        }
        List<Option<?>> all = new ArrayList<>(List.of(options));
        if (all.stream().anyMatch(option -> option.traits().contains(Option.Trait.QUESTIONS))) {
            Question.READING.stream().filter(option -> names.add(option.name())).forEach(all::add);
        }
        Mode copy = copy();
        copy.options = List.copyOf(all);
        return copy;
    }

    /** Sets how many players a match has, from 1 to 200. */
    public Mode withSeats(int seats) {
        return withSeats(seats, seats);
    }

    /** Lets the players decide how many they are, so that one mode is played against the computer or a friend. */
    public Mode withSeats(int least, int most) {
        Require.that(
                least >= 1 && most <= MOST_SEATS,
                "A mode has 1 to " + MOST_SEATS + " seats, not " + (least < 1 ? least : most));
        Require.that(least <= most, "A mode cannot have from " + least + " to " + most + " seats");
        Mode copy = copy();
        copy.seats = least;
        copy.mostSeats = most;
        return copy;
    }

    /**
     * Lets someone who plays alone take replies back. The host plays the match again without the last one, so the game
     * does nothing for it. A match in which that was done is not ranked. It takes the action key {@code <}.
     */
    public Mode withUndo() {
        Mode copy = copy();
        copy.undo = true;
        return copy;
    }

    /** Lets players join a match that is under way, so that {@link Match#players} may grow at any prompt. */
    public Mode withLatecomers() {
        Mode copy = copy();
        copy.latecomers = true;
        return copy;
    }

    /** Returns whether players may join a match that is under way. */
    public boolean takesLatecomers() {
        return latecomers;
    }

    /** Returns whether replies can be taken back. */
    public boolean hasUndo() {
        return undo;
    }

    /**
     * Has the host ask for the seed in these words when the game first uses it, unless one was given. An empty reply
     * picks a seed and shows it.
     */
    public Mode askingSeed(String question) {
        Mode copy = copy();
        copy.seedQuestion = requireNonNull(question);
        return copy;
    }

    /** Says that later questions depend on earlier answers, so that matches are neither ranked nor shared by code. */
    public Mode adaptive() {
        Mode copy = copy();
        copy.adaptive = true;
        return copy;
    }

    /**
     * Sets the revision of this mode's own rules, which starts at 1. Raising it does for this mode alone what {@link
     * GameInfo#withRevision} does for them all.
     */
    public Mode withRevision(int number) {
        Require.that(number >= 1, "A revision is at least 1, not " + number);
        Mode copy = copy();
        copy.revision = number;
        return copy;
    }

    /** Returns the revision of its own rules. */
    public int revision() {
        return revision;
    }

    /** Returns whether later questions depend on earlier answers. */
    public boolean isAdaptive() {
        return adaptive;
    }

    /** Returns what players type to name the mode. */
    public String id() {
        return id;
    }

    /** Returns the class with the rules. */
    public Class<? extends Game> game() {
        return game;
    }

    /** Returns the line that menus show, which may be empty. */
    public String summary() {
        return summary;
    }

    /** Returns the paragraph on how to play, which may be empty. */
    public String rules() {
        return rules;
    }

    /** Returns the class that prices attempts, or nothing where a right one gains one point. */
    public Optional<Class<? extends Scoring>> scoring() {
        return Optional.ofNullable(scoring);
    }

    /** Returns the options. */
    public List<Option<?>> options() {
        return options;
    }

    /** Returns how many players a match has at most. */
    public int mostSeats() {
        return mostSeats;
    }

    /** Returns how many players a match has at least. */
    public int seats() {
        return seats;
    }

    /** Returns the words in which the seed is asked for, if it is. */
    public Optional<String> seedQuestion() {
        return Optional.ofNullable(seedQuestion);
    }

    private Mode copy() {
        Mode copy = new Mode(id, game);
        copy.summary = summary;
        copy.rules = rules;
        copy.scoring = scoring;
        copy.options = options;
        copy.seats = seats;
        copy.mostSeats = mostSeats;
        copy.undo = undo;
        copy.latecomers = latecomers;
        copy.seedQuestion = seedQuestion;
        copy.adaptive = adaptive;
        copy.revision = revision;
        return copy;
    }
}
