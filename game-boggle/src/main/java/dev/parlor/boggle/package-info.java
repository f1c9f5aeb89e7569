/** Boggle: find words in a grid of letters. */
@NullMarked
package dev.parlor.boggle;

import org.jspecify.annotations.NullMarked;
