/** The words that count, the ones that a player can be expected to know, and what they mean. */
@NullMarked
package dev.parlor.boggle.words;

import org.jspecify.annotations.NullMarked;
