package dev.parlor.math;

import static dev.parlor.math.Operation.MUL;
import static dev.parlor.math.Sums.ask;
import static dev.parlor.math.Sums.decimal;
import static dev.parlor.math.Sums.is;
import static dev.parlor.math.Sums.minus;
import static dev.parlor.math.Sums.plus;
import static dev.parlor.math.Sums.sum;
import static dev.parlor.math.Sums.times;
import static dev.parlor.math.Sums.total;

import dev.parlor.api.Text;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reading a clock, and reckoning with time. A time of day is in minutes from midnight. */
final class Times {
    static final List<TopicSkill> SKILLS = List.of(
            new TopicSkill("full-hours", 1, d -> fullHour(d.in(1, d.by(5, 9, 12)))),
            new TopicSkill("half-hours", 1, d -> halfHour(d.in(1, d.by(4, 8, 12)), d.of(0, 30, 30), d.flip())),
            new TopicSkill("quarter-hours", 2, d -> reading(d.in(1, 12), d.among(15, 30, 45))),
            new TopicSkill("five-minutes", 2, d -> reading(d.in(1, 12), 5 * d.in(1, d.by(5, 8, 11)))),
            new TopicSkill(
                    "to-the-minute", 3, d -> reading(d.in(1, 12), d.in(6, d.by(19, 39, 59), any -> any % 5 != 0))),
            new TopicSkill(
                    "minutes-between",
                    3,
                    d -> between(60 * d.in(1, 10) + 5 * d.in(d.by(9, 7, 7), 11), 0, 5 * d.in(1, d.by(3, 5, 6)))),
            new TopicSkill("24-hour-clock", 4, d -> afterNoon(d.in(1, d.by(5, 8, 11)), 5 * d.in(0, 11))),
            new TopicSkill(
                    "hours-to-minutes",
                    4,
                    d -> Measures.inSmallerUnits("h", 60, "min", d.in(1, d.by(2, 5, 9)), 5 * d.in(1, 11))),
            new TopicSkill("arrival-times", 5, Times::arrival),
            new TopicSkill("seconds-to-minutes", 5, d -> leftOver(d.in(1, d.by(2, 5, 9)), d.in(1, 59))),
            new TopicSkill(
                    "journey-times",
                    6,
                    d -> between(60 * d.in(6, 18) + d.in(11, 59), d.in(1, d.by(1, 2, 4)), d.in(1, 59))),
            new TopicSkill(
                    "decimal-hours",
                    6,
                    d -> decimalHours(100 * d.in(1, d.by(2, 3, 5)) + d.among(50, 25, 75, 10, 20, 40))));

    private Times() {}

    private static Problem fullHour(int hour) {
        return Problem.whole(ask("hour"), hour)
                .showing(Scales.clock(hour, 0))
                .because(Text.of("how.hour", hour))
                .unless(12, "hands");
    }

    private static Problem halfHour(int hour, int minute, boolean offersNext) {
        int next = hour % 12 + 1;
        int other = offersNext ? next : (hour + 10) % 12 + 1;
        return Problem.choice(
                        ask("clockChoice"),
                        time(hour, minute),
                        List.of(time(hour, 0), time(hour, 30), time(other, 0), time(other, 30)))
                .showing(Scales.clock(hour, minute))
                .because(Text.of(minute == 0 ? "how.hour" : "how.halfHour", hour))
                .unless(minute == 0 ? "" : time(next, minute), "nextHour");
    }

    /** A clock's face does not tell morning from afternoon. */
    private static Problem reading(int hour, int minute) {
        Text fives = times(minute / 5, 5);
        return Problem.clock(ask("clock"), time(hour, minute), time(hour, minute), time((hour + 12) % 24, minute))
                .showing(Scales.clock(hour, minute))
                .because(
                        Text.of("how.clock", hour),
                        minute % 5 == 0 ? List.of(fives) : List.of(fives, plus(minute - minute % 5, minute % 5)))
                .unless(time(hour % 12 + 1, minute), "nextHour")
                .unless(time(hour, minute / 5), "fives")
                .unless(time(minute / 5, hour % 12 * 5), "hands");
    }

    /** Asks for the minutes up to the next full hour, through some whole hours, and on past the last of them. */
    private static Problem between(int start, int hours, int past) {
        int full = (start / 60 + 1) * 60;
        int end = full + 60 * hours + past;
        List<Integer> stops = Stream.of(start, full, end - past, end).distinct().toList();
        List<Integer> jumps = IntStream.range(1, stops.size())
                .mapToObj(at -> stops.get(at) - stops.get(at - 1))
                .toList();
        return Problem.whole(ask("between", time(start), time(end)), end - start)
                .because("fullHours", total(jumps))
                .taughtBy(Scales.jumps(stops.stream().map(Times::time).toList(), jumps))
                .unless(end - start + 40 * (hours + 1), "sixty");
    }

    private static Problem afterNoon(int hour, int minute) {
        return Problem.written(
                        ask(hour < 6 ? "afternoon" : "evening", time(hour, minute)),
                        time(hour + 12, minute),
                        time(hour + 12, minute))
                .because("afterNoon", plus(hour, 12))
                .unless(time(hour + 10, minute), "twelve")
                .unless(time(hour, minute), "twelve");
    }

    private static Problem arrival(Dice d) {
        int start = 60 * d.in(13, 20) + 5 * d.in(5, 11);
        int toFull = 60 - start % 60;
        int rest = d.by(5, 5, 1) * d.in(1, d.by(4, 11, 99));
        int end = start + toFull + rest;
        return Problem.clock(ask("arrival", time(start), toFull + rest), time(end), time(end))
                .because(Text.of("how.arrival", toFull, time(start + toFull), rest, time(end)))
                .taughtBy(Scales.jumps(List.of(time(start), time(start + toFull), time(end)), List.of(toFull, rest)))
                .unless(time(start / 60, start % 60 + toFull + rest), "sixty")
                .unless(time(end - 60), "newHour")
                .unless(time(end - 12 * 60), "twelve");
    }

    private static Problem leftOver(int minutes, int seconds) {
        int all = 60 * minutes + seconds;
        return Problem.whole(is(all + " s", minutes + " min ? s"), seconds)
                .because(Text.of("how.unit", "1 min = 60 s"), List.of(times(minutes, 60), minus(all, 60 * minutes)))
                .unless(all - 100 * minutes, "sixty");
    }

    private static Problem decimalHours(int hundredths) {
        BigDecimal hours = decimal(hundredths, 2);
        int minutes = hundredths * 60 / 100;
        return Problem.whole(is(Measures.measure(hours, "h"), "? min"), minutes)
                .because(Text.of("how.unit", "1 h = 60 min"), List.of(is(sum(hours, MUL, 60), minutes)))
                .unless(hundredths, "sixty")
                .unless(hundredths / 100 * 60 + hundredths % 100, "sixty");
    }

    private static String time(int minutes) {
        return time(minutes / 60, minutes % 60);
    }

    private static String time(int hour, int minute) {
        return hour + (minute < 10 ? ":0" : ":") + minute;
    }
}
