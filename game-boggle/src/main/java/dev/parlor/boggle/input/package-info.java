/** Reads boards and word lists as people write them. */
@NullMarked
package dev.parlor.boggle.input;

import org.jspecify.annotations.NullMarked;
