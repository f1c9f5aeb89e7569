package dev.parlor.school.sitting;

import dev.parlor.core.play.Pace;
import dev.parlor.core.storage.ServerTime;
import dev.parlor.school.paper.Paper;
import java.time.Duration;
import java.util.Optional;

/**
 * Where one pupil stands in a test. Its times are the {@link ServerTime}.
 *
 * @param match holds the answers, and belongs to nobody until the marks are released
 * @param place of the paper's item that is next to be answered, from 0
 * @param ready when the pause before that item ends
 * @param shown when the pupil first saw it, if they have
 * @param due when its clock runs out, if that is running
 */
public record Sitting(
        long match,
        long test,
        long pupil,
        int place,
        Duration ready,
        Optional<Duration> shown,
        Optional<Duration> due) {
    Sitting showing(Paper.Item item, Duration now, Pace pace) {
        return new Sitting(
                match,
                test,
                pupil,
                place,
                ready,
                Optional.of(now),
                due.or(() -> item.clock().map(clock -> now.plus(pace.stretch(clock.limit())))));
    }

    Sitting longerBy(Duration more) {
        return new Sitting(match, test, pupil, place, ready, shown, due.map(more::plus));
    }

    Sitting next(Paper.Item item, Duration now) {
        return new Sitting(
                match,
                test,
                pupil,
                place + 1,
                now.plus(item.lead().pause()),
                Optional.empty(),
                due.filter(any -> item.sharesClock()));
    }
}
