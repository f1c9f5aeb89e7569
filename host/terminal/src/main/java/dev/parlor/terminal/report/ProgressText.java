package dev.parlor.terminal.report;

import static java.util.stream.Collectors.joining;

import dev.parlor.core.progress.Progress;
import dev.parlor.core.progress.SkillRecord;
import dev.parlor.engine.skill.Memory;
import dev.parlor.engine.text.SafeText;
import dev.parlor.engine.text.TextColumns;
import dev.parlor.wording.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A player's progress as lines. */
public final class ProgressText {
    private static final String INDENT = "  ";

    private final Language reader;

    public ProgressText(Language reader) {
        this.reader = reader;
    }

    public List<String> lines(String player, List<Progress> games) {
        List<String> lines = new ArrayList<>();
        for (Progress progress : games) {
            lines.add("");
            lines.add(SafeText.line(player + ": " + progress.game()));
            lines.addAll(summary(progress));
            lines.addAll(weakest(progress.weakest()));
            lines.addAll(grid(progress.grid()));
        }
        return lines.isEmpty()
                ? List.of(reader.words("progress.none", SafeText.line(player)))
                : lines.subList(1, lines.size());
    }

    private List<String> summary(Progress progress) {
        Progress.Spell recent = progress.recent();
        String trend = reader.words(progress.trend().inWords());
        String accuracy = reader.words(Progress.percent(progress.accuracy()));
        String count = reader.words("count.of", progress.right(), progress.answers());
        String change = progress.earlier()
                .map(earlier -> reader.words("progress.change", trend, recent.answers(), spell(recent), spell(earlier)))
                .orElse(trend);
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(INDENT + reader.words("progress.accuracy"), accuracy + " (" + count + ")"));
        rows.add(List.of(INDENT + reader.words("progress.time"), reader.words(Progress.seconds(recent.seconds()))));
        rows.add(List.of(INDENT + reader.words("progress.trend"), change));
        if (!progress.skills().isEmpty()) {
            rows.add(List.of(
                    INDENT + reader.words("progress.skills"),
                    Stream.of(Memory.Level.FLUENT, Memory.Level.SLOW, Memory.Level.SHAKY)
                            .map(level -> progress.count(level) + " " + reader.words(level.inWords()))
                            .collect(joining(", "))));
        }
        return TextColumns.align(rows);
    }

    private String spell(Progress.Spell spell) {
        return reader.words("progress.spell", Progress.percent(spell.accuracy()), Progress.seconds(spell.seconds()));
    }

    private List<String> weakest(List<SkillRecord> skills) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(
                INDENT + reader.words("progress.weakest"),
                "",
                reader.words("progress.right"),
                reader.words("progress.meanTime")));
        for (SkillRecord entry : skills) {
            rows.add(List.of(
                    INDENT + entry.skill().label(),
                    reader.words(entry.memory().level().inWords()),
                    reader.words("count.of", entry.right(), entry.attempts()),
                    reader.words(Progress.seconds(entry.meanSeconds()))));
        }
        return skills.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of(""), TextColumns.align(rows).stream()).toList();
    }

    private List<String> grid(List<List<Memory.Level>> grid) {
        if (grid.isEmpty()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(List.of(""));
        lines.add(row("", IntStream.rangeClosed(1, grid.get(0).size()).mapToObj(Integer::toString)));
        for (int row = 0; row < grid.size(); row++) {
            lines.add(row(Integer.toString(row + 1), grid.get(row).stream().map(ProgressText::mark)));
        }
        lines.add(INDENT
                + Stream.of(Memory.Level.FLUENT, Memory.Level.SLOW, Memory.Level.SHAKY, Memory.Level.UNSEEN)
                        .map(level -> mark(level) + " " + reader.words(level.inWords()))
                        .collect(joining("   ")));
        return lines;
    }

    private static String row(String heading, Stream<String> cells) {
        return " "
                + Stream.concat(Stream.of(heading), cells)
                        .map(cell -> " ".repeat(3 - cell.length()) + cell)
                        .collect(joining());
    }

    private static String mark(Memory.Level level) {
        return switch (level) {
            case FLUENT -> "#";
            case SLOW -> "~";
            case SHAKY -> "!";
            case UNSEEN -> ".";
        };
    }
}
