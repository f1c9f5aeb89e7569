/** The teacher's library of question sets. */
@NullMarked
package dev.parlor.school.sets;

import org.jspecify.annotations.NullMarked;
