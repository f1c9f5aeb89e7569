/** Secrets that let a browser in for a while. */
@NullMarked
package dev.parlor.school.passes;

import org.jspecify.annotations.NullMarked;
