package dev.parlor.api;

/**
 * The rules of one mode. Guice builds a new one for each match, so it may keep the match's state in fields.
 *
 * <p>A match depends only on what {@link Match} and {@link Player} give it: no console, files, clock or random numbers
 * of its own, and no static state that changes. The host saves a match as its replies, and resumes it by playing them
 * again.
 */
public interface Game {
    /**
     * Plays a match to its end. When the player leaves, the host ends this method by throwing an {@link Error} from
     * {@link Player#ask(Prompt)}; let it pass.
     */
    void play(Match match);
}
