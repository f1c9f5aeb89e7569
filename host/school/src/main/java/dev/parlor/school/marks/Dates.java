package dev.parlor.school.marks;

import java.time.LocalDate;
import java.util.Optional;

/** The days from one to another, both included. */
public record Dates(LocalDate from, LocalDate to) {
    public static final Dates ALWAYS = new Dates(LocalDate.MIN, LocalDate.MAX);

    private static final int USUAL_WEEKS = 4;

    /** Takes two days in either order. Without them it is the last four weeks. */
    public static Dates of(Optional<LocalDate> first, Optional<LocalDate> last, LocalDate today) {
        LocalDate to = last.orElse(today);
        LocalDate from = first.orElse(to.minusWeeks(USUAL_WEEKS));
        return from.isAfter(to) ? new Dates(to, from) : new Dates(from, to);
    }

    public boolean holds(LocalDate day) {
        return !day.isBefore(from) && !day.isAfter(to);
    }
}
