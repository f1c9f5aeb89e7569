/** Work that a teacher sets, and how far each pupil is with it. */
@NullMarked
package dev.parlor.school.work;

import org.jspecify.annotations.NullMarked;
