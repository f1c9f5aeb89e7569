package dev.parlor.word;

import dev.parlor.api.Cell;
import dev.parlor.api.Game;
import dev.parlor.api.Item;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Reply;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.word.PuzzleWords.Entry;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A word search. */
final class Search implements Game {
    private static final List<String> WAYS = List.of("straight", "slanting", "any");
    private static final Option<String> WAY = Option.choice(
                    "ways", "Which ways the words run.", WAYS.toArray(String[]::new))
            .withDefault("slanting");

    static final Mode MODE = Mode.of("search", Search.class)
            .withSummary("Find the words in a square of letters.")
            .withRules("Each word of the list is hidden in a straight line. Pick its first and last letters.")
            .withOptions(PuzzleWords.optionsWith(WAY));

    private static final Prompt LINE = Prompt.line(Text.of("search.ask")).withAction("", Text.of("puzzle.giveUp"));

    private final PuzzleWords words;

    @Inject
    Search(PuzzleWords words) {
        this.words = words;
    }

    @Override
    public void play(Match match) {
        Player player = match.player();
        List<Entry> dealt = words.deal(match, PuzzleWords::suitsGrid);
        List<Entry> suited = dealt.stream().filter(PuzzleWords::suitsGrid).toList();
        if (suited.isEmpty()) {
            player.say(Text.of("puzzle.none"));
            return;
        }
        LetterSquare square = LetterSquare.of(
                suited, 2 << WAYS.indexOf(match.option(WAY)), match.random("square"), match.words("rude"));
        List<Entry> hidden =
                suited.stream().filter(square.places()::containsKey).toList();
        Map<Entry, List<Cell>> found = new LinkedHashMap<>();
        player.print(
                screen(square, hidden, found),
                PuzzleWords.tellLeftOut(player, dealt, hidden, screen(square, hidden, square.places())));

        while (found.size() < hidden.size()) {
            player.draw(screen(square, hidden, found).withMeter(Text.of("puzzle.found"), found.size(), hidden.size()));
            Reply reply = player.ask(LINE);
            if (reply.is("")) {
                break;
            }
            List<Cell> line = reply.cells();
            List<String> read = List.of(
                    square.read(line), square.read(line.get(line.size() - 1).lineTo(line.get(0))));
            boolean used =
                    found.values().stream().anyMatch(taken -> Set.copyOf(taken).equals(Set.copyOf(line)));
            Optional<Entry> word = read.stream()
                    .flatMap(letters -> hidden.stream()
                            .filter(each -> !used && !found.containsKey(each) && letters.equals(each.capitals())))
                    .findFirst();
            if (word.isPresent()) {
                found.put(word.get(), line);
                player.record(word.get().attempt(true).withReply(word.get().word()));
            }
            // A swipe that misses is no wrong answer.
            player.say(
                    word.isPresent() ? Tone.RIGHT : Tone.NOTE,
                    word.map(each -> Text.of("search.found", each.word())).orElse(Text.of("search.missed")));
        }
        hidden.stream().filter(each -> !found.containsKey(each)).forEach(each -> player.record(each.attempt(false)));
        Map<Entry, List<Cell>> all = new LinkedHashMap<>(found);
        square.places().forEach(all::putIfAbsent);
        player.draw(Screen.empty().withBoard(square.board(all.values())).withList(items(hidden, found)));
        PuzzleWords.finish(player);
    }

    private static Screen screen(LetterSquare square, List<Entry> hidden, Map<Entry, List<Cell>> found) {
        return Screen.empty().withBoard(square.board(found.values())).withList(items(hidden, found));
    }

    private static List<Item> items(List<Entry> hidden, Map<Entry, List<Cell>> found) {
        return hidden.stream()
                .map(word -> Item.of(word.word()).done(found.containsKey(word)))
                .toList();
    }
}
