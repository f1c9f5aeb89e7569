import static dev.parlor.api.Tile.Style.*;

import dev.parlor.api.*;
import java.util.*;

/** Drop discs in turn, against the computer or a friend. The first line of four wins. */
public final class FourInARow implements SimpleGame {
    private static final Option<Integer> LEVEL =
            Option.number("level", "How well the computer plays", 1, 3).withDefault("2");
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    /** The side, 0 or 1, whose disc is in each cell. */
    private final Map<Cell, Integer> discs = new HashMap<>();

    @Override
    public GameInfo info() {
        Mode mode = Mode.of("classic", FourInARow.class)
                .withRules("Drop a disc into a column. The first with four in a line wins: across, down or slanting.")
                .withOptions(LEVEL)
                .withSeats(1, 2)
                .withUndo();
        return GameInfo.of("four-in-a-row", "Four in a row", mode).withSummary("Line up four discs first.");
    }

    @Override
    public void play(Match match) {
        List<Player> players = match.players();
        List<Cell> marked = List.of();
        int side = 1;
        while (marked.size() < 4 && !landings().isEmpty()) {
            side = 1 - side;
            Cell cell;
            if (side < players.size()) {
                match.draw(screen(marked));
                String turn =
                        players.size() == 1 ? "Your turn: " : players.get(side).name() + ", your turn: ";
                Prompt prompt = Prompt.cell(turn, landings()).byColumn();
                cell = players.get(side).ask(prompt).cell();
            } else {
                cell = computersMove(match.option(LEVEL), match.random("computer"));
            }
            discs.put(cell, side);
            marked = line(cell).size() >= 4 ? line(cell) : List.of(cell);
        }
        match.draw(screen(marked));
        boolean won = marked.size() >= 4;
        String winner = side < players.size() ? players.get(side).name() : "The computer";
        match.say(won ? winner + " has four in a row!" : "The board is full, so it is a draw.");
        players.forEach(player -> player.finish(won ? Outcome.lost() : Outcome.drawn()));
        if (won && side < players.size()) {
            players.get(side).award(10 + (42 - discs.size()) / 2, "For the win, and for discs to spare");
            players.get(side).finish(Outcome.won());
        }
    }

    private Screen screen(List<Cell> marked) {
        return Screen.empty().withBoard(Board.of(6, 7, cell -> {
            Tile.Style style = !discs.containsKey(cell) ? EMPTY : discs.get(cell) == 0 ? FIRST : SECOND;
            return Tile.of(style).marked(marked.contains(cell));
        }));
    }

    /** Returns where a disc would land in each column that has room. */
    private List<Cell> landings() {
        List<Cell> cells = new ArrayList<>();
        for (int column = 0; column < 7; column++) {
            Cell cell = Cell.at(5, column);
            while (discs.containsKey(cell)) cell = cell.plus(-1, 0);
            if (cell.row() >= 0) cells.add(cell);
        }
        return cells;
    }

    /** Returns the longest line of one side's discs through a cell. */
    private List<Cell> line(Cell cell) {
        List<Cell> longest = List.of();
        for (int[] step : DIRECTIONS) {
            List<Cell> line = new ArrayList<>(List.of(cell));
            for (int way = -1; way <= 1; way += 2) {
                Cell next = cell.plus(way * step[0], way * step[1]);
                for (; discs.get(cell).equals(discs.get(next)); next = next.plus(way * step[0], way * step[1])) {
                    line.add(next);
                }
            }
            if (line.size() > longest.size()) longest = line;
        }
        return longest;
    }

    private Cell computersMove(int level, Random random) {
        List<Cell> cells = landings();
        Collections.shuffle(cells, random);
        return Collections.max(cells, Comparator.comparingInt(cell -> worth(cell, 1, level + 1 + level / 2)));
    }

    /** A move is worth a win, or else its nearness to the middle less the other side's best answer. */
    private int worth(Cell cell, int side, int depth) {
        discs.put(cell, side);
        int worth = line(cell).size() >= 4 ? 1000 + 50 * depth : 3 - Math.abs(cell.column() - 3);
        if (worth < 1000 && depth > 1) {
            worth -= landings().stream()
                    .mapToInt(answer -> worth(answer, 1 - side, depth - 1))
                    .max()
                    .orElse(0);
        }
        discs.remove(cell);
        return worth;
    }
}
