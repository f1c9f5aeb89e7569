package dev.parlor.word;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Tile;
import dev.parlor.api.WordList;
import dev.parlor.word.PuzzleWords.Entry;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** A square of letters in which words are hidden. */
final class LetterSquare {
    private static final int SMALLEST = 7;
    private static final int LARGEST = 14;
    private static final int MOST_REFILLS = 200;
    private static final int MOST_LAYOUTS = 60;

    /** Rows and columns for each step: across, down, the two forward slants, and then the same backwards. */
    private static final int[][] WAYS = {{0, 1}, {1, 0}, {1, 1}, {-1, 1}, {0, -1}, {-1, 0}, {-1, -1}, {1, -1}};

    private final int side;
    private final Map<Cell, String> letters = new HashMap<>();
    private final Map<Entry, List<Cell>> places = new LinkedHashMap<>();

    private LetterSquare(int side) {
        this.side = side;
    }

    /** Hides as many words as fit, in the smallest square that takes them, along the first so many ways. */
    static LetterSquare of(List<Entry> words, int ways, Random random, WordList rude) {
        List<Entry> longestFirst = words.stream()
                .sorted(Comparator.comparingInt(word -> -word.letters().size()))
                .toList();
        int cells = words.stream().mapToInt(word -> word.letters().size()).sum();
        int side = Math.min(
                LARGEST,
                Math.max(Math.max(SMALLEST, longestFirst.get(0).letters().size()), (int)
                        Math.ceil(Math.sqrt(cells * 1.5))));
        for (int tried = 1; ; tried++) {
            LetterSquare square = new LetterSquare(side);
            longestFirst.forEach(word -> square.hide(word, ways, random));
            // Words that lie side by side can spell something rude between them.
            if (tried < MOST_LAYOUTS && !square.inRudeWords(rude).isEmpty()) {
                side = Math.min(LARGEST, side + (tried % 10 == 0 ? 1 : 0));
            } else if (square.places.size() == words.size() || side++ == LARGEST) {
                square.fill(random, rude);
                return square;
            }
        }
    }

    Map<Entry, List<Cell>> places() {
        return places;
    }

    String read(List<Cell> line) {
        return line.stream().map(letters::get).collect(joining());
    }

    Board board(Collection<List<Cell>> lines) {
        Board board = Board.of(side, side, cell -> Tile.of(requireNonNull(letters.get(cell))));
        for (List<Cell> line : lines) {
            board = board.withPath(line);
        }
        return board;
    }

    private void hide(Entry word, int ways, Random random) {
        List<int[]> mixed = new ArrayList<>(List.of(WAYS).subList(0, ways));
        List<Cell> starts = Cell.all(side, side);
        Collections.shuffle(mixed, random);
        Collections.shuffle(starts, random);
        int last = word.letters().size() - 1;
        for (int[] way : mixed) {
            for (Cell start : starts) {
                List<Cell> line = start.lineTo(start.plus(last * way[0], last * way[1]));
                if (contains(line.get(last))
                        && !letters.keySet().containsAll(line)
                        && IntStream.rangeClosed(0, last)
                                .allMatch(at -> letters.getOrDefault(
                                                line.get(at), word.letters().get(at))
                                        .equals(word.letters().get(at)))) {
                    IntStream.rangeClosed(0, last)
                            .forEach(at ->
                                    letters.put(line.get(at), word.letters().get(at)));
                    places.put(word, line);
                    return;
                }
            }
        }
    }

    /** Draws the other letters from the words' own, and draws again those that spell anything rude. */
    private void fill(Random random, WordList rude) {
        List<String> stock = new ArrayList<>(places.keySet().stream()
                .flatMap(word -> word.letters().stream())
                .toList());
        List<Cell> free = Cell.all(side, side).stream()
                .filter(cell -> !letters.containsKey(cell))
                .toList();
        List<Cell> open = free;
        for (int round = 0; !open.isEmpty(); round++) {
            // No rude word has a digit, so this ends even where every letter of the stock makes one.
            boolean stuck = round >= MOST_REFILLS;
            open.forEach(cell -> letters.put(cell, stuck ? "0" : stock.get(random.nextInt(stock.size()))));
            open = free.stream().filter(inRudeWords(rude)::contains).toList();
        }
    }

    /** A rude word inside one of the hidden words is the teacher's own, and is left out. */
    private Set<Cell> inRudeWords(WordList rude) {
        Map<Cell, String> plain = new HashMap<>();
        letters.forEach((cell, letter) -> plain.put(
                cell,
                Normalizer.normalize(letter, Normalizer.Form.NFD)
                        .substring(0, 1)
                        .toLowerCase(Locale.ROOT)));
        Set<Cell> found = new HashSet<>();
        for (Cell start : Cell.all(side, side)) {
            for (int[] way : WAYS) {
                String text = "";
                for (Cell cell = start; plain.containsKey(cell); cell = cell.plus(way[0], way[1])) {
                    text += plain.get(cell);
                    int at = Collections.binarySearch(rude.all(), text);
                    if (at >= 0) {
                        List<Cell> line = start.lineTo(cell);
                        if (places.values().stream().noneMatch(word -> word.containsAll(line))) {
                            found.addAll(line);
                        }
                    } else if (-at > rude.all().size()
                            || !rude.all().get(-at - 1).startsWith(text)) {
                        break;
                    }
                }
            }
        }
        return found;
    }

    private boolean contains(Cell cell) {
        return Math.min(cell.row(), cell.column()) >= 0 && Math.max(cell.row(), cell.column()) < side;
    }
}
