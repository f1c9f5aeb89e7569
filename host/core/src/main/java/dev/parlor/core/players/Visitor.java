package dev.parlor.core.players;

/**
 * Whoever a browser holds the name of, with what every request needs to know of them.
 *
 * @param language the tag of the one that they have chosen, or empty
 * @param inTest whether they have begun a test and not handed it in
 */
public record Visitor(Pupil pupil, String language, boolean readAloud, boolean inTest) {}
