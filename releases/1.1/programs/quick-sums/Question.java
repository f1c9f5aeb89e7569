package org.example;

/** The words of a question, and its answer. */
record Question(String text, int answer) {}
