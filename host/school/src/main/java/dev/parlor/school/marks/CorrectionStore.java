package dev.parlor.school.marks;

import dev.parlor.api.Attempt;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rules.Origin;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Stored answers, as a teacher looks them over. */
public interface CorrectionStore {
    /**
     * An answer to a question that has a right one.
     *
     * @param number its place among its match's attempts
     * @param retry whether the question was asked before in its match, so that it is not in the mark
     * @param ended whether it can be marked again, since no game will go on scoring its match
     */
    record Answer(
            long match,
            int number,
            Pupil pupil,
            String question,
            String reply,
            String expected,
            boolean right,
            boolean overruled,
            boolean retry,
            boolean ended) {
        Answer worded(UnaryOperator<String> words) {
            return new Answer(
                    match,
                    number,
                    pupil,
                    question,
                    words.apply(reply),
                    words.apply(expected),
                    right,
                    overruled,
                    retry,
                    ended);
        }
    }

    /** Returns a pupil's answers in the matches of one assignment, in their order. */
    List<Answer> answers(Pupil pupil, Origin origin);

    /** Returns the latest replies of some pupils that were judged wrong and are not mere numbers, in one occasion or in any. */
    List<Answer> misses(List<Pupil> pupils, Optional<Origin> origin, Dates dates, int limit);

    Optional<Answer> find(long match, int number);

    /** Returns the attempts at an answer's seat in their order, as they would be with that answer so marked. */
    List<Attempt> attempts(Answer answer, boolean right);

    /** Returns the points that those attempts have now. */
    List<Integer> points(Answer answer);

    /** Marks an answer, takes the new points of its seat's attempts into every score, and builds the memory of its skill anew. */
    void mark(Answer answer, boolean right, List<Integer> points);
}
