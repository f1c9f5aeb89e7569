package dev.parlor.questions.read;

/** One kind of question file. */
public interface Format {

    /** Returns whether a file is of this kind. It looks at no more than the start of a long one. */
    boolean owns(Source source);

    void read(Source source, QuestionCollector deck);
}
