/** The program that players run. */
@NullMarked
package dev.parlor.launcher;

import org.jspecify.annotations.NullMarked;
