/** The adults of a school, what each may see, and what they have done. */
@NullMarked
package dev.parlor.school.staff;

import org.jspecify.annotations.NullMarked;
