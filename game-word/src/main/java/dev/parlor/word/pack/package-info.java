/** Reads a teacher's question file, in whatever shape it was saved, into cards. */
@NullMarked
package dev.parlor.word.pack;

import org.jspecify.annotations.NullMarked;
