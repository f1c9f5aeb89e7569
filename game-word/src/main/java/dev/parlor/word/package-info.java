/** The word quiz: a clue, and an answer whose letters can be bought. */
@NullMarked
package dev.parlor.word;

import org.jspecify.annotations.NullMarked;
