/**
 * The contract between a game and the host.
 *
 * <p>A jar offers one {@link dev.parlor.api.GamePlugin}. Each of its modes is a {@link dev.parlor.api.Game}, whose
 * one method holds the rules and talks to a {@link dev.parlor.api.Player}. The host supplies the screens, the clock,
 * randomness and saving.
 *
 * <p>A game implements {@code GamePlugin}, {@code Game}, {@code Scoring} and {@code Option.Parser}. The host implements
 * every other interface, and may add methods to them. Every class here is immutable: a method named {@code with...}
 * or the like returns a changed copy.
 */
@NullMarked
package dev.parlor.api;

import org.jspecify.annotations.NullMarked;
