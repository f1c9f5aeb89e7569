/** Where Parlor keeps its files, and the log that it writes there. */
@NullMarked
package dev.parlor.launcher.home;

import org.jspecify.annotations.NullMarked;
