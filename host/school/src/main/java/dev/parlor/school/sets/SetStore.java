package dev.parlor.school.sets;

import dev.parlor.api.Picture;
import dev.parlor.engine.match.OptionValue;
import java.util.List;
import java.util.Optional;

/** The sets and their rows. Call the methods that write in a transaction. */
public interface SetStore {
    /**
     * One question of a set.
     *
     * @param place from 1
     * @param picture its hash
     */
    record Item(long id, int place, TypedQuestion typed, Optional<String> picture) {}

    /** Returns every set, newest first. */
    List<QuestionSet> all();

    Optional<QuestionSet> find(long id);

    QuestionSet add(String title);

    void rename(QuestionSet set, String title);

    void setLanguage(QuestionSet set, String tag);

    /** Returns the names of the groups that its questions are in, in the order that they first appear. */
    List<String> groups(QuestionSet set);

    /** Returns whether any of its rows has an answer. */
    boolean hasAnswer(QuestionSet set);

    void delete(QuestionSet set);

    /** Returns the rows after so many, up to a limit. */
    List<Item> items(QuestionSet set, int after, int limit);

    Optional<Item> item(QuestionSet set, long id);

    /** Adds a row at the end. */
    Item append(QuestionSet set, TypedQuestion typed, Optional<String> picture);

    void change(QuestionSet set, Item item);

    void move(QuestionSet set, Item item, int place);

    void remove(QuestionSet set, Item item);

    /**
     * Takes a row's fact off the lists of those who last missed it in this set, which is about to stop asking it, or who
     * miss it in a match or a test that still does. Their answers stay.
     */
    void forgetMisses(QuestionSet set, Item item);

    /** Returns the hash by which a row can hold it. */
    String keep(Picture picture);

    Picture picture(String hash);

    /** Returns the size of a set's different pictures together. */
    long pictureBytes(QuestionSet set);

    /** Returns the set file that {@link #pack} kept, unless the set has changed since. */
    Optional<OptionValue> packed(QuestionSet set);

    void pack(QuestionSet set, OptionValue file);

    /** Returns the sets that a class may practise, newest first. */
    List<QuestionSet> givenTo(long schoolClass);

    /** Returns the ids of the sets that a class may practise or has open work on. */
    List<Long> usedBy(long schoolClass);

    /** Returns the ids of the classes that may practise a set. */
    List<Long> classesWith(QuestionSet set);

    void give(long set, long schoolClass, boolean given);
}
