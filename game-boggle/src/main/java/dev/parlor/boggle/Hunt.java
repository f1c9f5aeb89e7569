package dev.parlor.boggle;

import dev.parlor.api.Attempt;
import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Reply;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.boggle.solver.Word;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** No clock: find every common word, with hints for sale. */
final class Hunt implements Game {
    /** Fewer than in a timed round, since every one must be found. */
    static final Worth WORTH = new Worth(50, 110, 200);

    static final Mode MODE = Mode.of("hunt", Hunt.class)
            .withSummary("No clock: find every common word, with hints.")
            .withRules("Find words as in the timed mode, until no common one is left. A rarer word is a bonus and is"
                    + " never required. Type ? to pay a point for the meaning and next letter of a word that is left."
                    + " An empty line gives up.")
            .scoredBy(WordLengthScoring.class)
            .withOptions(Dealer.optionsAnd());

    private static final Prompt PROMPT = Prompt.tilesWithDiagonals(Text.of("hunt.ask"))
            .withAction("?", Text.of("hunt.hint"))
            .withAction("", Text.of("hunt.giveUp"))
            .tersely();

    private final Dealer dealer;
    private final Referee referee;
    private @Nullable Word hinted;
    private int lettersShown;

    @Inject
    Hunt(Dealer dealer, Referee referee) {
        this.dealer = dealer;
        this.referee = referee;
    }

    @Override
    public void play(Match match) {
        Player player = match.player();
        Puzzle puzzle = dealer.deal(match, WORTH);
        int count = puzzle.common().size();
        player.say(Text.of(
                count > 1 ? "hunt.start.other" : count == 1 ? "hunt.start.one" : "hunt.start.none",
                count,
                puzzle.shortestWord()));
        player.draw(screen(puzzle, List.of()));
        while (!puzzle.commonLeft().isEmpty()) {
            Reply reply = player.ask(PROMPT);
            if (reply.is("")) {
                break;
            }
            if (reply.is("?")) {
                hint(player, puzzle, match.random("hints"));
            } else {
                referee.judge(player, puzzle, reply.text(), "right")
                        .ifPresent(word -> player.draw(screen(puzzle, word.path())));
            }
        }
        if (count > 0 && puzzle.commonLeft().isEmpty()) {
            player.say(Tone.RIGHT, Text.of("hunt.done"));
        }
        referee.summarise(player, puzzle);
    }

    private void hint(Player player, Puzzle puzzle, Random random) {
        if (hinted == null || puzzle.isFound(hinted)) {
            List<Word> left = puzzle.commonLeft();
            hinted = left.get(random.nextInt(left.size()));
            lettersShown = 0;
        }
        String word = hinted.text();
        if (lettersShown == word.length()) {
            player.say(Tone.NOTE, Text.of("hunt.wholeWord", puzzle.words().capitals(word)));
            return;
        }
        lettersShown++;
        int cost = -player.record(Attempt.hint().withQuestion("A hint").withExpected(word));
        Text meaning = puzzle.words()
                .clue(word)
                .map(clue -> Text.of("hunt.meaning", clue))
                .orElse(Text.literal(""));
        String start = puzzle.words().capitals(word).substring(0, lettersShown);
        player.say(Tone.NOTE, Text.of("hunt.clue", Referee.points(cost), word.length(), start, meaning));
        int tiles = puzzle.words()
                .spelling()
                .alphabet()
                .tiles(word.substring(0, lettersShown))
                .length();
        player.draw(screen(puzzle, hinted.path().subList(0, tiles)));
    }

    private static Screen screen(Puzzle puzzle, List<Integer> path) {
        SortedMap<Integer, Integer> left = new TreeMap<>();
        for (Word word : puzzle.commonLeft()) {
            left.put(word.text().length(), left.getOrDefault(word.text().length(), 0) + 1);
        }
        List<Text> lengths = new ArrayList<>(List.of(Text.of("hunt.letters")));
        List<Text> counts = new ArrayList<>(List.of(Text.of("hunt.left")));
        for (Map.Entry<Integer, Integer> length : left.entrySet()) {
            lengths.add(Text.literal(length.getKey().toString()));
            counts.add(Text.literal(length.getValue().toString()));
        }
        return left.isEmpty() ? puzzle.screen(path) : puzzle.screen(path).withTable(List.of(lengths, counts));
    }
}
