package dev.parlor.word;

/** A question and its one answer. */
record Clue(String question, String answer) {}
