package dev.parlor.school.sitting;

import dev.parlor.api.Attempt;
import dev.parlor.api.Skill;
import dev.parlor.school.paper.Paper;
import java.time.Duration;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Papers, and the sittings of them. Call the methods that write in a transaction. */
public interface SittingStore {
    void putPaper(long test, Paper paper);

    Optional<Paper> paper(long test);

    /** Adds a sitting or changes it. Its pupil is then sitting the test. */
    void put(Sitting sitting);

    /** Returns the test that a pupil is sitting. */
    Optional<Sitting> running(long pupil);

    /** Returns those of a test that are under way. */
    List<Sitting> runningAt(long test);

    /** Adds an answer, which gains a point if it is right. */
    void answer(Sitting sitting, Attempt attempt, String shownQuestion, OffsetDateTime at);

    void handIn(Sitting sitting, OffsetDateTime at);

    /** One answer in a try. Its place leaves out the hints that its number counts. */
    record Given(
            long match,
            int number,
            int place,
            String question,
            String expected,
            String reply,
            boolean right,
            boolean overruled,
            long millis) {
        /** Returns the number of its question on a paper. Under 1.1 an edit of the set could reorder a test between two tries. */
        OptionalInt on(List<Paper.Item> counted) {
            IntPredicate asks =
                    at -> counted.get(at).entry().orElseThrow().question().equals(question);
            IntPredicate expects = at -> counted.get(at).answer().equals(expected);
            if (place < counted.size() && asks.and(expects).test(place)) {
                return OptionalInt.of(place);
            }
            int[] alike = IntStream.range(0, counted.size()).filter(asks).toArray();
            return alike.length == 1
                    ? OptionalInt.of(alike[0])
                    : IntStream.concat(IntStream.of(place), IntStream.range(0, counted.size()))
                            .filter(at ->
                                    at < counted.size() && expects.test(at) && (alike.length == 0 || asks.test(at)))
                            .findFirst();
        }

        boolean fits(Paper.Item item) {
            return !reply.isEmpty() && item.key().takes(item.text(), item.control(), reply);
        }
    }

    List<Given> given(long test);

    /** Marks an answer by an item's key. What a teacher has marked right stays so. */
    void remark(Given given, Paper.Item item, boolean byKey);

    /** Returns when a try got its latest answer, or else when it began. */
    OffsetDateTime lastAnswered(Sitting sitting);

    /** Takes a pupil's try out of their marks and progress, so that they can have another. Its answers stay. */
    void setAside(long test, long pupil);

    /** Returns the pupils who had handed in any try by the end of a day, whether or not it still counts. */
    List<Long> handedInBy(long test, LocalDate day);

    /** Lets the latest try that was handed in count again, for each pupil who has not taken the next. */
    void reinstate(long test);

    /** Lets the latest try that was ever released count again, for each pupil who has none now, and returns their matches. */
    List<Long> reinstateReleased(long test);

    /** Returns the matches of the tries at a test that count, and that are not released. */
    List<Long> withheld(long test);

    /** Gives a match to its pupil, with all that it means for their progress. */
    void release(long match, Map<String, Skill> skills);

    /** Undoes the release of every match of a test, which Parlor 1.1 gave their pupils from the start. */
    void withdraw(long test);

    /** A try that 1.1 left unfinished, with how many answers it has and the time that they took. */
    record Begun(long match, long pupil, int answers, Duration spent) {}

    List<Begun> begun(long test);
}
