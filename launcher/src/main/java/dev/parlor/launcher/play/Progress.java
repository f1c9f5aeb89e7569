package dev.parlor.launcher.play;

import dev.parlor.engine.skill.Memory;
import dev.parlor.launcher.store.History;
import dev.parlor.launcher.store.Skills;
import dev.parlor.launcher.store.Store;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * How one player is doing at one game.
 *
 * @param answers how many answers they have given, of which {@code right} were right
 * @param recent their latest answers
 * @param earlier as many answers before those, where there are enough for a trend
 * @param skills every skill that they have met, the weakest first
 */
public record Progress(
        String game, long answers, long right, Spell recent, Optional<Spell> earlier, List<Skills.Entry> skills) {
    private static final int LONGEST_SPELL = 50;
    private static final int SHORTEST_SPELL = 5;
    private static final int WEAKEST_SHOWN = 10;

    /** A run of answers: the share that were right, and the median time. */
    public record Spell(int answers, double accuracy, double seconds) {
        static Spell of(List<History.Answer> answers) {
            long[] millis =
                    answers.stream().mapToLong(History.Answer::millis).sorted().toArray();
            double right = answers.stream().filter(History.Answer::right).count();
            return new Spell(
                    millis.length,
                    right / millis.length,
                    (millis[(millis.length - 1) / 2] + millis[millis.length / 2]) / 2000.0);
        }
    }

    /** Returns a player's progress at each game in which they have answered. */
    public static List<Progress> of(Store store, String player, Instant now) {
        List<Progress> all = new ArrayList<>();
        for (History.Totals totals : store.history().totals(player)) {
            List<Skills.Entry> skills = new ArrayList<>(store.skills().of(player, totals.game()));
            skills.sort(
                    Comparator.comparing((Skills.Entry entry) -> entry.memory().level())
                            .thenComparingDouble(entry -> (double) entry.right() / entry.attempts())
                            .thenComparing(Skills.Entry::memory, Memory.weakestFirst(now)));
            all.add(of(totals, store.history().latestAnswers(player, totals.game(), 2 * LONGEST_SPELL), skills));
        }
        return all;
    }

    static Progress of(History.Totals totals, List<History.Answer> newestFirst, List<Skills.Entry> skills) {
        int half = newestFirst.size() / 2;
        boolean trend = half >= SHORTEST_SPELL;
        return new Progress(
                totals.game(),
                totals.answers(),
                totals.right(),
                Spell.of(trend ? newestFirst.subList(0, half) : newestFirst),
                trend ? Optional.of(Spell.of(newestFirst.subList(half, 2 * half))) : Optional.empty(),
                skills);
    }

    public double accuracy() {
        return (double) right / answers;
    }

    /** Compares the latest answers with those before: by accuracy, and where that is level, by time. */
    public String trend() {
        if (earlier.isEmpty()) {
            return "too early to say";
        }
        double gain = recent.accuracy() - earlier.get().accuracy();
        double saved = earlier.get().seconds() - recent.seconds();
        if (Math.abs(gain) > 0.05) {
            return gain > 0 ? "improving" : "slipping";
        }
        return Math.abs(saved) <= Math.max(0.2, 0.15 * earlier.get().seconds())
                ? "steady"
                : saved > 0 ? "faster" : "slower";
    }

    /** Returns the weakest of the skills that are not fluent. */
    public List<Skills.Entry> weakest() {
        return skills.stream()
                .filter(entry -> entry.memory().level() != Memory.Level.FLUENT)
                .limit(WEAKEST_SHOWN)
                .toList();
    }

    public long count(Memory.Level level) {
        return skills.stream().filter(entry -> entry.memory().level() == level).count();
    }

    /** Returns the level of each place in the game's grid, by row, or no rows if it has no grid. */
    public List<List<Memory.Level>> grid() {
        int rows = skills.stream().mapToInt(entry -> entry.skill().rows()).max().orElse(0);
        int columns =
                skills.stream().mapToInt(entry -> entry.skill().columns()).max().orElse(0);
        List<List<Memory.Level>> grid = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            grid.add(new ArrayList<>(Collections.nCopies(columns, Memory.Level.UNSEEN)));
        }
        for (Skills.Entry entry : skills) {
            if (entry.skill().row() > 0) {
                grid.get(entry.skill().row() - 1)
                        .set(entry.skill().column() - 1, entry.memory().level());
            }
        }
        return grid;
    }

    /** Returns the mark that tells a level without colour. */
    public static String mark(Memory.Level level) {
        return switch (level) {
            case FLUENT -> "#";
            case SLOW -> "~";
            case SHAKY -> "!";
            case UNSEEN -> ".";
        };
    }

    public static String percent(double share) {
        return Math.round(100 * share) + "%";
    }

    public static String seconds(double seconds) {
        return String.format(Locale.ROOT, "%.1f s", seconds);
    }
}
