package dev.parlor.core.backup;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.api.Text;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.io.File;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A copy of the store that Parlor has made by itself.
 *
 * @param time by the clock on the wall, which may have been wrong
 * @param number one more than that of the one before, or 0 for what a restore or a migration has replaced
 */
public record Snapshot(Path file, LocalDateTime time, Reason reason, long number) {
    static final Comparator<Snapshot> LATEST_FIRST = Comparator.comparingLong(Snapshot::number)
            .thenComparing(Snapshot::time)
            .reversed();

    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss-SSS", Locale.ROOT);
    private static final Pattern NAME = Pattern.compile(
            "snapshot-(\\d{4}-[01]\\d-[0-3]\\d-[0-2]\\d[0-5]\\d[0-5]\\d-\\d{3})-(start|daily|import|roll|merge)-(\\d{1,15})\\.db|(format-\\d+\\.db)|replaced-.*\\.zip");

    private static final int LATEST = 3;
    private static final int DAYS = 7;
    private static final int WEEKS = 4;

    public enum Reason {
        START,
        DAILY,
        IMPORT,
        ROLL,
        MERGE,
        RESTORE,
        MIGRATION;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        public Text inWords() {
            return Wording.text("backups.reason." + name());
        }
    }

    static String name(LocalDateTime time, Reason reason, long number) {
        return "snapshot-" + STAMP.format(time) + "-" + reason.id() + "-" + number + ".db";
    }

    /** Returns those in a folder, the latest first. */
    static List<Snapshot> in(Path folder) {
        List<Snapshot> found = new ArrayList<>();
        for (File file : requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            Matcher name = NAME.matcher(file.getName());
            if (name.matches() && name.group(1) != null) {
                Reason reason = Reason.valueOf(name.group(2).toUpperCase(Locale.ROOT));
                found.add(new Snapshot(
                        file.toPath(),
                        LocalDateTime.parse(name.group(1), STAMP),
                        reason,
                        Long.parseLong(name.group(3))));
            } else if (name.matches()) {
                Instant written = Instant.ofEpochMilli(file.lastModified());
                Reason reason = name.group(4) != null ? Reason.MIGRATION : Reason.RESTORE;
                found.add(new Snapshot(
                        file.toPath(), LocalDateTime.ofInstant(written, ZoneId.systemDefault()), reason, 0));
            }
        }
        found.sort(LATEST_FIRST);
        return found;
    }

    /**
     * Picks those to delete from a list that has the latest first. The first of a day is the one that stays, so that a busy
     * day cannot push out the state before it, nor the way back from a recent roll or merge. What a restore or a migration has replaced always stays.
     */
    static List<Snapshot> spare(List<Snapshot> all) {
        List<Snapshot> routine = all.stream().filter(Snapshot::isRoutine).toList();
        List<Snapshot> daily =
                firstOfEach(routine, day -> day).stream().limit(DAYS).toList();
        List<Snapshot> weekly = firstOfEach(routine, day -> day.with(DayOfWeek.MONDAY)).stream()
                .filter(each -> !daily.contains(each))
                .limit(WEEKS)
                .toList();
        List<Snapshot> undoing = routine.stream()
                .filter(each -> each.reason == Reason.ROLL || each.reason == Reason.MERGE)
                .filter(each -> daily.stream().anyMatch(first -> first.number <= each.number))
                .limit(LATEST)
                .toList();
        return routine.stream()
                .skip(LATEST)
                .filter(each -> !daily.contains(each) && !weekly.contains(each) && !undoing.contains(each))
                .toList();
    }

    public String name() {
        return String.valueOf(file.getFileName());
    }

    boolean isRoutine() {
        return reason.compareTo(Reason.RESTORE) < 0;
    }

    public long bytes() {
        return file.toFile().length();
    }

    /** Returns its date and minute. */
    public String when(Language reader) {
        return reader.day("day.whole", time.toLocalDate()) + ", "
                + time.toLocalTime().truncatedTo(ChronoUnit.MINUTES);
    }

    private static Collection<Snapshot> firstOfEach(List<Snapshot> all, UnaryOperator<LocalDate> period) {
        Map<LocalDate, Snapshot> first = new LinkedHashMap<>();
        all.forEach(each -> first.put(period.apply(each.time.toLocalDate()), each));
        return first.values();
    }
}
