/** Folders of published games: writing one, and finding and fetching the games in others. */
@NullMarked
package dev.parlor.core.catalogs;

import org.jspecify.annotations.NullMarked;
