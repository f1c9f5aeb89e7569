/** The command line: one class for each command. */
@NullMarked
package dev.parlor.launcher.cli;

import org.jspecify.annotations.NullMarked;
