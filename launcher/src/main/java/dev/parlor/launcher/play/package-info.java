/** What the host adds to every match on any display: saving, ranking, dailies and share codes. */
@NullMarked
package dev.parlor.launcher.play;

import org.jspecify.annotations.NullMarked;
