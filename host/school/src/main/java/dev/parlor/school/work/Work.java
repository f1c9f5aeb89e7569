package dev.parlor.school.work;

import dev.parlor.api.Mark;
import dev.parlor.api.Text;
import dev.parlor.wording.Wording;
import java.time.Duration;
import java.util.OptionalLong;

/**
 * What one pupil has done for one assignment.
 *
 * @param best the highest score of a finished match
 * @param open the latest match, if it is unfinished
 * @param withheld whether it is a test that the teacher has yet to release
 */
public record Work(int matches, int finished, int best, Duration busy, Mark mark, OptionalLong open, boolean withheld) {
    public static final Work NONE = new Work(0, 0, 0, Duration.ZERO, Mark.NONE, OptionalLong.empty(), false);

    public enum Status {
        NOT_STARTED,
        STARTED,
        DONE;

        public Text inWords() {
            return Wording.text("work.status." + name());
        }
    }

    /** Returns as much of it as its pupil may know. */
    Work forPupil() {
        return withheld ? new Work(matches, finished, 0, Duration.ZERO, Mark.NONE, open, true) : this;
    }
}
