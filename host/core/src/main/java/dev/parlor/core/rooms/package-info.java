/** Rooms, in which pupils play one game on one seed. */
@NullMarked
package dev.parlor.core.rooms;

import org.jspecify.annotations.NullMarked;
