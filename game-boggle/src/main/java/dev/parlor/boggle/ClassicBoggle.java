package dev.parlor.boggle;

import dev.parlor.api.Attempt;
import dev.parlor.api.Game;
import dev.parlor.api.InputException;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Reply;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import jakarta.inject.Inject;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Random letters, no dictionary and no clock. */
final class ClassicBoggle implements Game {
    /** Deals the board for a seed. */
    interface BoardSource {
        BoggleBoard deal(long seed);
    }

    private static final Option<Optional<BoggleBoard>> BOARD = Option.text(
                    "board", "Play this board, such as LSYU/PRAU/AKWV/LNAP.", ClassicBoggle::board)
            .optional()
            .with(Option.Trait.ADVANCED);

    static final Mode MODE = Mode.of("classic", ClassicBoggle.class)
            .withSummary("Random letters, no diagonals and no dictionary.")
            .withRules("Type words that run from letter to letter across or down, using no cell twice. A new word of"
                    + " 3 or 4 letters gains 1 point, of 5 letters 2, of 6 letters 3, of 7 letters 5, and a longer"
                    + " one 11. An empty line ends the game.")
            .scoredBy(WordLengthScoring.class)
            .withOptions(BOARD)
            .askingSeed("Enter seed: ");

    private static final int SHORTEST = 3;
    private static final Prompt WORD =
            Prompt.tiles(Text.of("ask")).withAction("", Text.of("finish")).tersely();

    private final BoardSource boards;

    @Inject
    ClassicBoggle(BoardSource boards) {
        this.boards = boards;
    }

    @Override
    public void play(Match match) {
        Player player = match.player();
        BoggleBoard board = match.option(BOARD).orElseGet(() -> boards.deal(match.seed()));
        Set<String> found = new HashSet<>();
        player.draw(board.show(List.of()));
        for (Reply reply = player.ask(WORD); !reply.is(""); reply = player.ask(WORD)) {
            String word = reply.text().toUpperCase(Locale.ROOT);
            Optional<List<Integer>> path = board.find(word);
            if (path.isEmpty()) {
                player.record(Attempt.of(false).withSize(word.length()));
                player.say(Tone.WRONG, Text.of("classic.wrong"));
            } else if (word.length() >= SHORTEST && found.add(word)) {
                int points = player.record(Attempt.of(true).withSize(word.length()));
                player.say(Tone.RIGHT, Text.of("classic.right", word, Referee.points(points)));
            } else {
                // A repeat or a short word is no attempt, so that no scoring can reward it.
                player.say(Tone.NOTE, Text.of(word.length() < SHORTEST ? "classic.short" : "classic.repeat", word));
            }
            player.say(Tone.NOTE, Text.of(isPalindrome(word) ? "classic.palindrome" : "classic.noPalindrome", word));
            path.ifPresent(cells -> player.draw(board.show(cells)));
        }
        player.say(Text.of("total", player.score()));
    }

    static boolean isPalindrome(String word) {
        if (word.codePointCount(0, word.length()) < 2) {
            return true;
        }
        int first = word.codePointAt(0);
        int width = Character.charCount(first);
        return first == word.codePointBefore(word.length())
                && isPalindrome(word.substring(width, word.length() - width));
    }

    private static BoggleBoard board(Option.Input input) {
        try {
            return BoggleBoard.fill(input.text());
        } catch (InputException e) {
            throw new InputException(Text.of("classic.board", input.text()));
        }
    }
}
