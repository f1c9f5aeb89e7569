/** The markbook: how a class has done, who needs help, and answers that were right after all. */
@NullMarked
package dev.parlor.school.marks;

import org.jspecify.annotations.NullMarked;
