import static dev.parlor.api.Tile.Style.*;

import dev.parlor.api.*;
import java.util.*;

/** Fill the grid so that no row, column or box holds a digit twice. Each puzzle has one solution. */
public final class Sudoku implements SimpleGame {
    private static final Option<String> SIZE =
            Option.choice("size", "Cells along a side", "4", "6", "9").withDefault("6");

    /** The digit in each cell, or 0. */
    private final int[][] grid = new int[9][9];

    private final Map<Cell, Set<String>> notes = new HashMap<>();
    private int size;
    private int high;

    @Override
    public GameInfo info() {
        Mode mode = Mode.of("classic", Sudoku.class)
                .withRules("Pick a cell and then a digit. No row, column or box may hold a digit twice.")
                .withOptions(SIZE)
                .withUndo();
        return GameInfo.of("sudoku", "Sudoku", mode).withSummary("Each digit once in every row, column and box.");
    }

    @Override
    public void play(Match match) {
        Player player = match.player();
        size = Integer.parseInt(match.option(SIZE));
        high = (int) Math.sqrt(size);
        List<Cell> open = deal(match.random("puzzle"));
        List<String> values =
                new ArrayList<>(List.of("123456789".substring(0, size).split("", size)));
        values.add("Erase");
        int clashes = 0;
        while (true) {
            Board board = Board.of(size, size, cell -> tile(cell, open));
            player.draw(Screen.empty().withBoard(board.inBoxes(high, size / high)));
            if (open.stream().allMatch(cell -> digit(cell) > 0 && fits(cell))) break;
            Reply reply = player.ask(Prompt.cell("A cell, then a digit: ", open)
                    .withValues(values)
                    .withAlternate("Pencil"));
            Set<String> marks = notes.computeIfAbsent(reply.cell(), any -> new TreeSet<>());
            if (reply.choice() == size) marks.clear();
            else if (reply.isAlternate() && !marks.remove(values.get(reply.choice())))
                marks.add(values.get(reply.choice()));
            put(reply.cell(), !reply.isAlternate() && reply.choice() < size ? reply.choice() + 1 : 0);
            if (!fits(reply.cell())) clashes++;
        }
        player.say(Tone.RIGHT, "Solved!");
        player.award(Math.max(1, open.size() - clashes), "For each cell, less each clash");
        player.finish(Outcome.won());
    }

    private Tile tile(Cell cell, List<Cell> open) {
        String marks = String.join("", notes.getOrDefault(cell, Set.of()));
        if (digit(cell) == 0) return Tile.of(marks).in(marks.isEmpty() ? EMPTY : PENCIL);
        return Tile.of("" + digit(cell)).in(!open.contains(cell) ? FIXED : fits(cell) ? PLAIN : WRONG);
    }

    private boolean fits(Cell cell) {
        int wide = size / high;
        for (int i = 0; i < size && digit(cell) > 0; i++) {
            Cell inBox = cell.plus(i / wide - cell.row() % high, i % wide - cell.column() % wide);
            for (Cell other : List.of(Cell.at(cell.row(), i), Cell.at(i, cell.column()), inBox)) {
                if (!other.equals(cell) && digit(other) == digit(cell)) return false;
            }
        }
        return true;
    }

    /** Fills the grid, and then empties cells for as long as no other digit would do in them. */
    private List<Cell> deal(Random random) {
        List<Cell> cells = Cell.all(size, size);
        solve(cells, random, 0, true);
        Collections.shuffle(cells, random);
        List<Cell> open = new ArrayList<>();
        for (Cell cell : cells.subList(0, cells.size() * 11 / 20)) {
            int right = digit(cell);
            put(cell, 0);
            open.add(0, cell);
            open.subList(1, open.size()).sort(Comparator.comparing(Cell::row).thenComparing(Cell::column));
            if (solve(open, random, right, false)) put(open.remove(0), right);
        }
        return open;
    }

    /** Returns whether these empty cells can be filled without one digit in the first, and leaves them so or not. */
    private boolean solve(List<Cell> empty, Random random, int barred, boolean keep) {
        if (empty.isEmpty()) return true;
        boolean solved = false;
        for (int i = 0, start = random.nextInt(size); i < size && !solved; i++) {
            put(empty.get(0), 1 + (start + i) % size);
            if (digit(empty.get(0)) == barred || !fits(empty.get(0))) continue;
            solved = solve(empty.subList(1, empty.size()), random, 0, keep);
        }
        if (!solved || !keep) put(empty.get(0), 0);
        return solved;
    }

    private int digit(Cell cell) {
        return grid[cell.row()][cell.column()];
    }

    private void put(Cell cell, int digit) {
        grid[cell.row()][cell.column()] = digit;
    }
}
