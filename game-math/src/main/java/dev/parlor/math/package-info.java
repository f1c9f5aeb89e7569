/** Mental arithmetic. */
@NullMarked
package dev.parlor.math;

import org.jspecify.annotations.NullMarked;
