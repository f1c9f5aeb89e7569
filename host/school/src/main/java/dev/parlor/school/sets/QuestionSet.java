package dev.parlor.school.sets;

/**
 * A named set.
 *
 * @param size how many rows it has
 * @param wordsAlone whether its first row is a spelling word, with no question
 * @param language the tag of that of its answers, or empty
 */
public record QuestionSet(long id, String title, int size, boolean wordsAlone, String language) {}
