package dev.parlor.core.play;

import dev.parlor.core.history.SeatRecord;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Counts days in a row with a finished daily. It is worked out afresh from the dates played, so a clock that was wrong
 * for a while harms nothing once it is right again.
 */
final class Streak {
    /** The most days from one date of a run to the next, since time zones are up to 26 hours apart. */
    private static final int LONGEST_STEP = 3;

    private Streak() {}

    /** Returns the run that is still alive now. It asks for the dailies from a date on, in order, going back only as far as it must. */
    static int of(Function<LocalDate, List<SeatRecord>> dailiesFrom, OffsetDateTime now) {
        for (long days = 16; ; days *= 4) {
            int run = of(dailiesFrom.apply(now.toLocalDate().minusDays(days)), now);
            if ((run + 1L) * LONGEST_STEP <= days) {
                return run;
            }
        }
    }

    private static int of(List<SeatRecord> dailies, OffsetDateTime now) {
        return count(
                dailies.stream()
                        .filter(SeatRecord::finished)
                        .map(daily -> new Day(daily.rules().daily().orElseThrow(), daily.started()))
                        .toList(),
                new Day(now.toLocalDate(), now));
    }

    /** A date, and the moment at which it was played. */
    record Day(LocalDate date, OffsetDateTime at) {
        /** A flight east can skip a date, so it is enough that no day was missed by the clock of either place. */
        boolean reaches(Day later) {
            LocalDate next = date.plusDays(1);
            return !later.date.isAfter(next)
                    || !later.dateWhere(this).isAfter(next)
                    || !later.date.isAfter(dateWhere(later).plusDays(1));
        }

        /** Returns the date of its moment in the time zone of another day. */
        private LocalDate dateWhere(Day other) {
            return at.withOffsetSameInstant(other.at.getOffset()).toLocalDate();
        }
    }

    static int count(List<Day> played, Day today) {
        Set<LocalDate> run = new HashSet<>();
        Day last = null;
        for (Day day : played) {
            if (last != null && !last.reaches(day)) {
                if (last.reaches(today)) {
                    break;
                }
                run.clear();
            }
            if (run.isEmpty() && !today.reaches(day)) {
                break;
            }
            run.add(day.date());
            last = day;
        }
        return last != null && last.reaches(today) ? run.size() : 0;
    }
}
