/** The SQLite file in the Parlor home. {@code docs/formats.md} describes its schema. */
@NullMarked
package dev.parlor.launcher.store;

import org.jspecify.annotations.NullMarked;
