import dev.parlor.api.*;
import java.util.*;

/** Slide all the tiles one way. Two of a kind that meet become one of twice the size. */
public final class Slide implements SimpleGame {
    private static final int GOAL = 2048;
    private static final List<Cell> CELLS = Cell.all(4, 4);

    private Map<Cell, Integer> tiles = new HashMap<>();
    private final Map<Cell, Cell> origins = new HashMap<>();

    @Override
    public GameInfo info() {
        Mode mode = Mode.of("classic", Slide.class)
                .withRules("Swipe, or use the arrows. Two tiles of a kind merge. Make " + GOAL + ".");
        return GameInfo.of("slide", "Slide", mode).withSummary("Merge the doubling tiles.");
    }

    @Override
    public void play(Match match) {
        Player player = match.player();
        drop(match.random("tiles"));
        drop(match.random("tiles"));
        while (true) {
            player.draw(Screen.empty().withBoard(Board.of(4, 4, this::tile).withoutAxes()));
            if (tiles.containsValue(GOAL) || CELLS.stream().noneMatch(this::canMove)) break;
            Map<Cell, Integer> before = tiles;
            int points = slide(player.ask(Prompt.direction("Slide which way? ")).direction());
            if (points > 0) player.award(points, "");
            if (!tiles.equals(before)) drop(match.random("tiles"));
        }
        player.say(tiles.containsValue(GOAL) ? "You made " + GOAL + "!" : "No tile can move.");
        player.finish(tiles.containsValue(GOAL) ? Outcome.won() : Outcome.lost());
    }

    /** Moves the tiles nearest the far edge first, and returns what the merged ones are worth. */
    private int slide(Direction way) {
        List<Cell> order = new ArrayList<>(CELLS);
        if (way == Direction.DOWN || way == Direction.RIGHT) Collections.reverse(order);
        Map<Cell, Integer> moved = new HashMap<>();
        Set<Cell> merged = new HashSet<>();
        origins.clear();
        for (Cell from : order.stream().filter(tiles::containsKey).toList()) {
            Cell to = from;
            while (CELLS.contains(way.from(to)) && !moved.containsKey(way.from(to))) to = way.from(to);
            if (tiles.get(from).equals(moved.get(way.from(to))) && merged.add(way.from(to))) to = way.from(to);
            moved.merge(to, tiles.get(from), Integer::sum);
            origins.put(to, from);
        }
        tiles = moved;
        return merged.stream().mapToInt(cell -> moved.getOrDefault(cell, 0)).sum();
    }

    private boolean canMove(Cell cell) {
        Integer own = tiles.get(cell);
        return own == null || Arrays.stream(Direction.values()).anyMatch(way -> own.equals(tiles.get(way.from(cell))));
    }

    private void drop(Random random) {
        List<Cell> free =
                CELLS.stream().filter(cell -> !tiles.containsKey(cell)).toList();
        tiles.put(free.get(random.nextInt(free.size())), random.nextInt(10) == 0 ? 4 : 2);
    }

    private Tile tile(Cell cell) {
        Integer value = tiles.get(cell);
        if (value == null) return Tile.of(Tile.Style.EMPTY);
        int group = value == 2 ? 0 : 1 + Integer.numberOfTrailingZeros(value) % 6;
        return Tile.of("" + value).inGroup(group).movedFrom(origins.getOrDefault(cell, cell));
    }
}
