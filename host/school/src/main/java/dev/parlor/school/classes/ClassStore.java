package dev.parlor.school.classes;

import dev.parlor.core.players.Pupil;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** The classes, and their pupils' passwords. */
public interface ClassStore {
    /** Returns every class by name, and last the players who are in none. */
    List<SchoolClass> all();

    Optional<SchoolClass> find(long id);

    Optional<SchoolClass> withCode(String code);

    SchoolClass add(String name, String code);

    /** Another code signs its pupils out, since one of them may be on the tablet that is lost. */
    void change(long id, String name, String code, boolean archived);

    /** Leaves the work that is closed or was due before a day with those who have it now, whoever comes or goes. */
    void settleWork(LocalDate today);

    /** Returns a pupil's password, which has no pictures if they were never in a class. */
    PicturePassword password(Pupil pupil);

    /** Signs the pupil out if it replaces one, as {@link #setCard} does. */
    void setPassword(Pupil pupil, PicturePassword password);

    Optional<String> card(Pupil pupil);

    void setCard(Pupil pupil, String words);

    /** Finds whose card has these words, if their class is in use. */
    Optional<Pupil> withCard(String words);

    Optional<ClassGoals.Goal> goal(long schoolClass);

    void setGoal(long schoolClass, ClassGoals.Goal goal);

    void dropGoal(long schoolClass);
}
