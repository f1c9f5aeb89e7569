package dev.parlor.boggle.words;

import java.util.List;

/**
 * A player's own word list.
 *
 * @param words those that a board can hold, as tiles spell them and in the file's order
 * @param hasOwnLetters whether the spelling and the dice come from the list rather than from a language
 */
public record OwnList(List<String> words, TileSpelling spelling, boolean hasOwnLetters) {}
