/** A teacher's test as pupils sit it. The host asks a frozen paper, and no game runs. */
@NullMarked
package dev.parlor.school.sitting;

import org.jspecify.annotations.NullMarked;
