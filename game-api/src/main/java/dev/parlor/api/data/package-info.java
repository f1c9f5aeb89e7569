/**
 * What a game's screens and prompts are to a host: plain records. This package is no part of the API. A game has no use
 * for it, and any release may change it.
 */
@NullMarked
package dev.parlor.api.data;

import org.jspecify.annotations.NullMarked;
