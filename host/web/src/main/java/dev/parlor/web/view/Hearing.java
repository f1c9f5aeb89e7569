package dev.parlor.web.view;

import java.util.Optional;

/**
 * What a page has in place of words that it must not be sent.
 *
 * @param sound its address, unless there is none
 * @param notice what the player is told where there is none
 * @param instead the label of the option with which the match can be played again without a voice, or empty
 */
public record Hearing(Optional<String> sound, String notice, String instead) {}
