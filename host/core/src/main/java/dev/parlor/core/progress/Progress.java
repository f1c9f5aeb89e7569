package dev.parlor.core.progress;

import dev.parlor.api.Text;
import dev.parlor.engine.skill.Memory;
import dev.parlor.wording.Wording;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * How one player is doing at one game.
 *
 * @param answers how many questions they were asked, of which {@code right} were right at the first try
 * @param recent their latest answers
 * @param earlier as many answers before those, where there are enough for a trend
 * @param skills every skill that they have met, the weakest first
 */
public record Progress(
        String game, long answers, long right, Spell recent, Optional<Spell> earlier, List<SkillRecord> skills) {
    private static final int SHORTEST_SPELL = 5;
    private static final int WEAKEST_SHOWN = 10;

    public enum Trend {
        TOO_EARLY,
        IMPROVING,
        SLIPPING,
        STEADY,
        FASTER,
        SLOWER;

        /** Returns what JSON calls it, in every language. */
        public String id() {
            return this == TOO_EARLY ? "too early to say" : name().toLowerCase(Locale.ROOT);
        }

        public Text inWords() {
            return Wording.text("progress.trend." + name());
        }
    }

    /** A run of answers: the share that were right, and the median time. */
    public record Spell(int answers, double accuracy, double seconds) {
        static Spell of(List<ProgressStore.Answer> answers) {
            // Their player may be being deleted.
            if (answers.isEmpty()) {
                return new Spell(0, 0, 0);
            }
            long[] millis = answers.stream()
                    .mapToLong(ProgressStore.Answer::millis)
                    .sorted()
                    .toArray();
            double right = answers.stream().filter(ProgressStore.Answer::right).count();
            return new Spell(
                    millis.length,
                    right / millis.length,
                    (millis[(millis.length - 1) / 2] + millis[millis.length / 2]) / 2000.0);
        }
    }

    static Progress of(ProgressStore.Totals totals, List<ProgressStore.Answer> newestFirst, List<SkillRecord> skills) {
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
    public Trend trend() {
        if (earlier.isEmpty()) {
            return Trend.TOO_EARLY;
        }
        double gain = recent.accuracy() - earlier.get().accuracy();
        double saved = earlier.get().seconds() - recent.seconds();
        if (Math.abs(gain) > 0.05) {
            return gain > 0 ? Trend.IMPROVING : Trend.SLIPPING;
        }
        if (Math.abs(saved) <= Math.max(0.2, 0.15 * earlier.get().seconds())) {
            return Trend.STEADY;
        }
        return saved > 0 ? Trend.FASTER : Trend.SLOWER;
    }

    /** Returns the weakest of the skills that are not fluent. */
    public List<SkillRecord> weakest() {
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
        return grid(skills);
    }

    /** As {@link #grid()}, for some skills of one game. */
    public static List<List<Memory.Level>> grid(List<SkillRecord> skills) {
        int rows = skills.stream().mapToInt(entry -> entry.skill().rows()).max().orElse(0);
        int columns =
                skills.stream().mapToInt(entry -> entry.skill().columns()).max().orElse(0);
        List<List<Memory.Level>> grid = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            grid.add(new ArrayList<>(Collections.nCopies(columns, Memory.Level.UNSEEN)));
        }
        for (SkillRecord entry : skills) {
            if (entry.skill().row() > 0) {
                grid.get(entry.skill().row() - 1)
                        .set(entry.skill().column() - 1, entry.memory().level());
            }
        }
        return grid;
    }

    public static Text percent(double share) {
        return Wording.text("count.percent", Math.round(100 * share));
    }

    public static Text seconds(double seconds) {
        return Wording.text("progress.seconds", BigDecimal.valueOf(seconds).setScale(1, RoundingMode.HALF_UP));
    }
}
