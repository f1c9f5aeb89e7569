/** Signing adults in, and the pages of those who run a school. */
@NullMarked
package dev.parlor.web.staff;

import org.jspecify.annotations.NullMarked;
