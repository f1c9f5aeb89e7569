package dev.parlor.api;

import java.util.List;

/** What came of a {@link Prompt}: an answer that fits it, one of its actions, or a time-out. */
public interface Reply {
    /**
     * Returns the answer without surrounding spaces: for a number its plain digits, and for a listed choice its words.
     * For an action it is the key, and after a time-out it is empty.
     */
    String text();

    /**
     * Returns the answer to a number prompt or a slider.
     *
     * @throws IllegalStateException if the reply is anything else
     */
    long number();

    /**
     * Returns the index of the answer in the prompt's choices or values, from 0.
     *
     * @throws IllegalStateException if the reply is anything else
     */
    int choice();

    /** Returns whether the answer is this number. Unlike {@link #number}, it also copes with a time-out or an action. */
    boolean isNumber(long number);

    /** Returns whether the player took the action with this key. */
    boolean is(String actionKey);

    /** Returns whether the deadline came first. */
    boolean timedOut();

    /**
     * Returns the answer to a prompt for a cell.
     *
     * @throws IllegalStateException if the reply is anything else
     */
    Cell cell();

    /**
     * Returns the cells in the order that they were picked, or all those of a line from its start.
     *
     * @throws IllegalStateException if the reply is anything else
     */
    List<Cell> cells();

    /**
     * Returns the index of each item, from 0, in the order that the player put them.
     *
     * @throws IllegalStateException if the reply is anything else
     */
    List<Integer> order();

    /**
     * Returns the answer to a prompt for a direction.
     *
     * @throws IllegalStateException if the reply is anything else
     */
    Direction direction();

    /** Returns whether the cell was picked with the {@linkplain Prompt#withAlternate alternate}. */
    boolean isAlternate();

    /**
     * Returns how the answer to a {@linkplain Prompt#question question} went.
     *
     * @throws IllegalStateException if the reply is an action, or the prompt was no question
     */
    Verdict verdict();

    /** Returns who gave it. */
    Player player();
}
