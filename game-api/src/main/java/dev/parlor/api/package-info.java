/**
 * The contract between a game and the host.
 *
 * <p>A jar offers one {@link dev.parlor.api.GamePlugin}. Each of its modes is a {@link dev.parlor.api.Game}, whose
 * one method holds the rules and talks to a {@link dev.parlor.api.Player}. The host supplies the screens, the clock,
 * randomness and saving.
 *
 * <p>A game implements {@code GamePlugin} and {@code Game}, or {@code SimpleGame} for both at once, and perhaps
 * {@code Scoring} and {@code Option.Parser}. The host implements every other interface. Every class here but
 * {@code Canvas} and {@code Deck} is immutable: a method named {@code with...} or the like returns a changed copy.
 */
@NullMarked
package dev.parlor.api;

import org.jspecify.annotations.NullMarked;
