/** Plays matches in a terminal or over a pipe. */
@NullMarked
package dev.parlor.launcher.terminal;

import org.jspecify.annotations.NullMarked;
