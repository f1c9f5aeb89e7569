/** Boards, and finding every word on one. */
@NullMarked
package dev.parlor.boggle.solver;

import org.jspecify.annotations.NullMarked;
