import static dev.parlor.api.Tile.Style.*;

import dev.parlor.api.*;
import java.util.*;

/** Open every cell that holds no mine. A number says how many mines touch its cell. */
public final class Mines implements SimpleGame {
    private static final List<String> SIZES = List.of("small", "medium", "large");
    private static final Option<String> SIZE = Option.choice("size", "How big the field is", "small", "medium", "large")
            .withDefault("small");

    private final Set<Cell> mines = new HashSet<>();
    private final Set<Cell> opened = new HashSet<>();
    private final Set<Cell> flags = new HashSet<>();
    private List<Cell> field = List.of();

    @Override
    public GameInfo info() {
        Mode mode = Mode.of("classic", Mines.class)
                .withRules("Open every cell without a mine. A number counts the mines that touch it. Start at "
                        + "the star. Hold or right-click a cell to flag it.")
                .withOptions(SIZE)
                .withRevision(2);
        return GameInfo.of("mines", "Mines", mode).withSummary("Clear the field, and miss the mines.");
    }

    @Override
    public void play(Match match) {
        Player player = match.player();
        int size = SIZES.indexOf(match.option(SIZE));
        int side = List.of(8, 12, 16).get(size);
        int count = List.of(8, 20, 40).get(size);
        field = Cell.all(side, side);
        Cell start = Cell.at(side / 2 - 1, side / 2 - 1);
        layMines(count, start, match.random("mines"));
        while (Collections.disjoint(opened, mines) && opened.size() + count < field.size()) {
            player.draw(Screen.empty()
                    .withBoard(Board.of(side, side, cell -> tile(cell, start, false)))
                    .withMeter("Flags", Math.min(count, flags.size()), count));
            List<Cell> covered = new ArrayList<>(field);
            covered.removeAll(opened);
            Reply reply = player.ask(Prompt.cell("Open a cell: ", covered).withAlternate("Flag"));
            Cell cell = reply.cell();
            if (reply.isAlternate()) {
                if (!flags.remove(cell)) flags.add(cell);
            } else if (flags.contains(cell)) {
                player.say(Tone.NOTE, "That one has a flag. Flag it again to take it off.");
            } else if (opened.isEmpty() && !cell.equals(start)) {
                player.say(Tone.NOTE, "Start at the star.");
            } else {
                int before = opened.size();
                open(cell);
                if (!mines.contains(cell)) player.award(opened.size() - before, "");
            }
        }
        boolean won = Collections.disjoint(opened, mines);
        player.draw(Screen.empty().withBoard(Board.of(side, side, cell -> tile(cell, start, true))));
        player.say(won ? Tone.RIGHT : Tone.WRONG, won ? "The field is clear!" : "That was a mine.");
        if (won) player.award((int) Math.max(0, 10L * count - match.time().toSeconds()), "For speed");
        player.finish(won ? Outcome.won() : Outcome.lost());
    }

    /** Everyone starts at one cell, so a seed is the same field for all. No mine touches it. */
    private void layMines(int count, Cell start, Random random) {
        List<Cell> places = new ArrayList<>(field);
        Collections.shuffle(places, random);
        places.removeIf(cell -> cell.equals(start) || cell.touches(start));
        mines.addAll(places.subList(0, count));
    }

    private void open(Cell cell) {
        flags.remove(cell);
        if (opened.add(cell) && !mines.contains(cell) && minesAround(cell) == 0) {
            field.stream().filter(cell::touches).forEach(this::open);
        }
    }

    private long minesAround(Cell cell) {
        return mines.stream().filter(cell::touches).count();
    }

    private Tile tile(Cell cell, Cell start, boolean over) {
        if (over && mines.contains(cell)) return Tile.of("💣").in(opened.contains(cell) ? WRONG : COVERED);
        if (!opened.contains(cell))
            return Tile.of(flags.contains(cell) ? "🚩" : cell.equals(start) ? "⭐" : "")
                    .in(COVERED);
        return Tile.of(minesAround(cell) == 0 ? "" : "" + minesAround(cell));
    }
}
