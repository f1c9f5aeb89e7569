/** Bulls and cows: an example of a game with two seats and hidden information. */
@NullMarked
package dev.parlor.bulls;

import org.jspecify.annotations.NullMarked;
