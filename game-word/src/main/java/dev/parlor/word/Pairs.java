package dev.parlor.word;

import dev.parlor.api.Board;
import dev.parlor.api.Cell;
import dev.parlor.api.Game;
import dev.parlor.api.Item;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Outcome;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.api.Tile;
import dev.parlor.api.Tone;
import dev.parlor.word.PuzzleWords.Entry;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Matching cards: each word with its clue or its picture, or a bare word with itself. */
final class Pairs implements Game {
    private static final int EACH_BOARD = 6;
    private static final int LONGEST_WORD = 16;
    private static final int LONGEST_CARD = 60;
    private static final Option<Boolean> OPEN = Option.flag("open", "Lay the cards face up.");

    static final Mode MODE = Mode.of("pairs", Pairs.class)
            .withSummary("Turn the cards, and match each word with its clue.")
            .withRules("Pick two cards. If they belong together, they stay. Find every pair.")
            .withOptions(PuzzleWords.optionsWith(OPEN));

    private record Side(Entry entry, Tile tile) {}

    private final PuzzleWords words;

    @Inject
    Pairs(PuzzleWords words) {
        this.words = words;
    }

    @Override
    public void play(Match match) {
        Player player = match.player();
        List<Entry> dealt = words.deal(match, Pairs::suits);
        Set<String> clues = new HashSet<>();
        List<Entry> entries = dealt.stream()
                .filter(entry -> suits(entry)
                        && (entry.question().picture().isPresent()
                                || entry.clue().isEmpty()
                                || clues.add(entry.clue())))
                .toList();
        if (entries.isEmpty()) {
            player.say(Text.of("pairs.none", LONGEST_CARD));
            return;
        }
        List<Entry> mixed = new ArrayList<>(entries);
        Collections.shuffle(mixed, match.random("paper"));
        Board paper = Board.of(
                entries.size(),
                3,
                cell -> cell.column() == 1
                        ? Tile.of(Tile.Style.BLOCKED)
                        : cell.column() == 0
                                ? lead(entries.get(cell.row())).withCorner("" + (cell.row() + 1))
                                : Tile.card(mixed.get(cell.row()).word()));
        List<Item> key = entries.stream()
                .map(entry -> Item.of(entry.word()).withKey("" + (entries.indexOf(entry) + 1)))
                .toList();
        player.print(
                Screen.empty().withText(Text.of("pairs.paper")).withBoard(paper),
                PuzzleWords.tellLeftOut(player, dealt, entries, Screen.empty().withList(key)));

        int boards = (entries.size() + EACH_BOARD - 1) / EACH_BOARD;
        for (int board = 0; board < boards; board++) {
            List<Side> sides = new ArrayList<>();
            entries.subList(board * entries.size() / boards, (board + 1) * entries.size() / boards)
                    .forEach(entry -> sides.addAll(
                            List.of(new Side(entry, lead(entry)), new Side(entry, Tile.card(entry.word())))));
            Collections.shuffle(sides, match.random("cards"));
            clear(match, sides, entries.size());
            if (board + 1 < boards) {
                player.ask(Prompt.next(Text.of("live.next")));
            }
        }
        player.finish(Outcome.outOf(entries.size(), entries.size()));
    }

    /** Two cards that do not match stay up until the next is turned, so that there is time to read them. */
    private static void clear(Match match, List<Side> sides, int total) {
        Player player = match.player();
        int columns = sides.size() <= 8 ? 2 : 3;
        int rows = (sides.size() + columns - 1) / columns;
        List<Cell> cells = Cell.all(rows, columns).subList(0, sides.size());
        List<Entry> matched = new ArrayList<>();
        List<Cell> up = new ArrayList<>();
        while (true) {
            Board board = Board.of(rows, columns, cell -> {
                if (!cells.contains(cell)) {
                    return Tile.card("").in(Tile.Style.BLOCKED);
                }
                Side side = sides.get(cells.indexOf(cell));
                int group = matched.indexOf(side.entry()) + 1;
                return group > 0 || up.contains(cell) || match.option(OPEN)
                        ? side.tile().inGroup(group).marked(up.contains(cell))
                        : Tile.card("").in(Tile.Style.COVERED);
            });
            player.draw(Screen.empty()
                    .withBoard(board)
                    .withMeter(Text.of("puzzle.found"), player.attempts().size(), total));
            if (2 * matched.size() == sides.size()) {
                return;
            }
            if (up.size() == 2) {
                up.clear();
            }
            up.add(player.ask(Prompt.cell(
                            Text.of(up.isEmpty() ? "pairs.first" : "pairs.second"),
                            cells.stream()
                                    .filter(cell -> !up.contains(cell)
                                            && !matched.contains(sides.get(cells.indexOf(cell))
                                                    .entry()))
                                    .toList()))
                    .cell());
            Entry entry = sides.get(cells.indexOf(up.get(0))).entry();
            if (up.size() == 2
                    && entry.equals(sides.get(cells.indexOf(up.get(1))).entry())) {
                matched.add(entry);
                up.clear();
                // Every pair is found in the end, so it counts in no mark.
                player.record(entry.attempt(true).withReply(entry.word()).asRetry());
                player.say(Tone.RIGHT, Text.of("search.found", entry.word()));
            } else if (up.size() == 2) {
                player.say(Tone.NOTE, Text.of("pairs.missed"));
            }
        }
    }

    private static Tile lead(Entry entry) {
        String clue = entry.narrowClue();
        String face = clue.isEmpty() ? entry.word() : clue;
        return entry.question().picture().map(picture -> Tile.of(picture, face)).orElseGet(() -> Tile.card(face));
    }

    private static boolean suits(Entry entry) {
        return !entry.question().expected().kind().isList()
                && Stream.of(entry.word(), entry.clue())
                        .allMatch(text -> text.length() <= LONGEST_CARD
                                && Stream.of(text.split(" ", -1)).allMatch(word -> word.length() <= LONGEST_WORD));
    }
}
