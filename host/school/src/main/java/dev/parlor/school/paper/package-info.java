/** Worksheets, which come from a set or from playing a mode through. */
@NullMarked
package dev.parlor.school.paper;

import org.jspecify.annotations.NullMarked;
