package dev.parlor.word;

import dev.parlor.api.Cell;
import dev.parlor.word.PuzzleWords.Entry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Words that are laid across and down so that they cross, and touch nowhere else. */
final class CrossingWords {
    private static final int SIDE = PuzzleWords.LONGEST;
    private static final int TRIES = 30;

    /** A word in its place, with its name, such as "3a". */
    record Light(Entry entry, List<Cell> cells, boolean across, int number) {
        String key() {
            return number + (across ? "a" : "d");
        }
    }

    private final List<Light> lights = new ArrayList<>();
    private final Map<Cell, String> letters = new HashMap<>();
    private final Set<Cell> crossed = new HashSet<>();

    /** Returns the best of several layouts, from the top left corner: the words across, and then those down. */
    static List<Light> lay(List<Entry> words, Random random) {
        List<Entry> order = new ArrayList<>(words);
        order.sort(Comparator.comparingInt(word -> -word.letters().size()));
        CrossingWords best = new CrossingWords();
        for (int tried = 0; tried < TRIES; tried++) {
            CrossingWords layout = new CrossingWords();
            // A word that had nothing to cross may have by the second time round.
            order.stream().filter(word -> !layout.add(word)).toList().forEach(layout::add);
            best = layout.merit() > best.merit() ? layout : best;
            Collections.shuffle(order, random);
        }
        return best.numbered();
    }

    private int merit() {
        return lights.isEmpty()
                ? 0
                : 1000 * lights.size()
                        + 10 * crossed.size()
                        - 5 * Math.max(span(Cell::row, List.of()), span(Cell::column, List.of()));
    }

    private boolean add(Entry word) {
        List<Light> options = new ArrayList<>();
        if (lights.isEmpty()) {
            options.add(light(word, Cell.at(0, 0), 0, true));
        }
        for (Light other : lights) {
            for (Cell cell : other.cells()) {
                for (int at = 0; at < word.letters().size(); at++) {
                    if (word.letters().get(at).equals(letters.get(cell)) && !crossed.contains(cell)) {
                        options.add(light(word, cell, at, !other.across()));
                    }
                }
            }
        }
        Optional<Light> best = options.stream()
                .filter(this::fits)
                .min(Comparator.comparingLong(light -> span(Cell::row, light.cells())
                        + span(Cell::column, light.cells())
                        - 4
                                * light.cells().stream()
                                        .filter(letters::containsKey)
                                        .count()));
        best.ifPresent(light -> {
            lights.add(light);
            for (int at = 0; at < light.cells().size(); at++) {
                if (letters.put(light.cells().get(at), word.letters().get(at)) != null) {
                    crossed.add(light.cells().get(at));
                }
            }
        });
        return best.isPresent();
    }

    private static Light light(Entry word, Cell through, int at, boolean across) {
        return new Light(
                word,
                IntStream.range(-at, word.letters().size() - at)
                        .mapToObj(step -> across ? through.plus(0, step) : through.plus(step, 0))
                        .toList(),
                across,
                0);
    }

    private boolean fits(Light light) {
        int down = light.across() ? 0 : 1;
        int right = 1 - down;
        List<Cell> cells = light.cells();
        for (int at = 0; at < cells.size(); at++) {
            Cell cell = cells.get(at);
            String there = letters.get(cell);
            boolean clear = there == null
                    ? !letters.containsKey(cell.plus(right, down)) && !letters.containsKey(cell.plus(-right, -down))
                    : there.equals(light.entry().letters().get(at)) && !letters.containsKey(cell.plus(down, right));
            if (!clear) {
                return false;
            }
        }
        return !letters.containsKey(cells.get(0).plus(-down, -right))
                && !letters.containsKey(cells.get(cells.size() - 1).plus(down, right))
                && Math.max(span(Cell::row, cells), span(Cell::column, cells)) <= SIDE;
    }

    private IntSummaryStatistics extent(ToIntFunction<Cell> axis, List<Cell> more) {
        return Stream.concat(letters.keySet().stream(), more.stream())
                .mapToInt(axis)
                .summaryStatistics();
    }

    private int span(ToIntFunction<Cell> axis, List<Cell> more) {
        IntSummaryStatistics extent = extent(axis, more);
        return extent.getMax() - extent.getMin() + 1;
    }

    private List<Light> numbered() {
        int top = extent(Cell::row, List.of()).getMin();
        int left = extent(Cell::column, List.of()).getMin();
        List<Cell> starts = lights.stream()
                .map(light -> light.cells().get(0))
                .distinct()
                .sorted(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column))
                .toList();
        return lights.stream()
                .map(light -> new Light(
                        light.entry(),
                        light.cells().stream()
                                .map(cell -> cell.plus(-top, -left))
                                .toList(),
                        light.across(),
                        starts.indexOf(light.cells().get(0)) + 1))
                .sorted(Comparator.comparing((Light light) -> !light.across()).thenComparingInt(Light::number))
                .toList();
    }
}
