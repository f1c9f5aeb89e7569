/** Number facts, and the topics of primary school maths. */
@NullMarked
package dev.parlor.math;

import org.jspecify.annotations.NullMarked;
