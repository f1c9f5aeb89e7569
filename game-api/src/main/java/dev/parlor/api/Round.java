package dev.parlor.api;

import java.util.function.Consumer;

/**
 * Prompts that are open for several players at once. Loop over it for their replies, in order of arrival. The loop ends
 * when nobody is being asked any more. Asking in any other way closes a round that was left early.
 *
 * <p>Any reply may be a time-out, even without a deadline: the player has left, or the leader has moved on. At one
 * keyboard the players answer in turn, each with the full time, so {@link Match#time} is always that of the latest reply.
 */
public interface Round extends Iterable<Reply> {

    /** Asks a player again, or one who joined late. It does nothing for one who has left. */
    void ask(Player player, Prompt prompt);

    /**
     * Has this done at once for each player who {@linkplain Mode#withLatecomers joins} or is let back in while the round
     * is open. Ask them through {@link #ask}, and in no other way.
     */
    void onJoin(Consumer<Player> welcome);

    /**
     * Shows every player one screen in place of their own panel, until the next call or the end of the round. It is for
     * what changes with others' replies, such as a race's bars. Devices get it within a second, and line mode never does.
     */
    void show(Screen screen);
}
