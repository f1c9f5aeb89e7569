/** Plain values as JSON, for workers and the store. */
@NullMarked
package dev.parlor.engine.codec;

import org.jspecify.annotations.NullMarked;
