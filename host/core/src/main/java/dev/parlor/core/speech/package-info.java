/** The computer's own voice, and what a teacher has recorded in its place. */
@NullMarked
package dev.parlor.core.speech;

import org.jspecify.annotations.NullMarked;
