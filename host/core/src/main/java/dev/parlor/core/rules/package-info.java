/** How a match came about, and the rules that follow from that. */
@NullMarked
package dev.parlor.core.rules;

import org.jspecify.annotations.NullMarked;
