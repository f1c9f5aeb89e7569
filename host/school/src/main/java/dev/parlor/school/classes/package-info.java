/** Classes: their registers, and how their pupils sign in. */
@NullMarked
package dev.parlor.school.classes;

import org.jspecify.annotations.NullMarked;
