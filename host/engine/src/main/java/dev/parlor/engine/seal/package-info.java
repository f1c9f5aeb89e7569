/** Holds a game's classes to a list of what they may use, before any of them is defined. */
@NullMarked
package dev.parlor.engine.seal;

import org.jspecify.annotations.NullMarked;
