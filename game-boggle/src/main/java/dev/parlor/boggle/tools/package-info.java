/** The commands under {@code parlor tool boggle}. */
@NullMarked
package dev.parlor.boggle.tools;

import org.jspecify.annotations.NullMarked;
