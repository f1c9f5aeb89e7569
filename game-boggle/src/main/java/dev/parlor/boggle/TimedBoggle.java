package dev.parlor.boggle;

import dev.parlor.api.Game;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Reply;
import dev.parlor.api.Text;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;

/** The real game: as many words as possible before the time is up. */
final class TimedBoggle implements Game {
    /** What the common words on a board are worth. */
    static final Worth WORTH = new Worth(130, 420, 600);

    static final Option<Integer> SECONDS = Option.number("seconds", "The length of a round; 0 for no clock.", 0, 86_400)
            .withDefault("180");

    static final Mode MODE = Mode.of("timed", TimedBoggle.class)
            .withSummary("Real dice, a dictionary and three minutes.")
            .withRules(
                    "Find words that run from die to die in any direction, using none twice. Qu counts as two letters."
                            + " A word needs 3 letters, or 4 on the large board, and gains from 1 to 11 points by its length."
                            + " An empty line ends the round.")
            .scoredBy(WordLengthScoring.class)
            .withOptions(Dealer.optionsAnd(SECONDS));

    private final Dealer dealer;
    private final Referee referee;

    @Inject
    TimedBoggle(Dealer dealer, Referee referee) {
        this.dealer = dealer;
        this.referee = referee;
    }

    @Override
    public void play(Match match) {
        Player player = match.player();
        Puzzle puzzle = dealer.deal(match, WORTH);
        int seconds = match.option(SECONDS);
        Prompt prompt = prompt(seconds);
        player.say(Text.of(seconds > 0 ? "timed.start" : "timed.startNoClock", puzzle.shortestWord(), seconds));
        player.draw(puzzle.screen(List.of()));
        Reply reply = player.ask(prompt);
        for (; !reply.timedOut() && !reply.is(""); reply = player.ask(prompt)) {
            referee.judge(player, puzzle, reply.text(), "right")
                    .ifPresent(word -> player.draw(puzzle.screen(word.path())));
        }
        if (reply.timedOut()) {
            player.say(Text.of("timeUp"));
        }
        referee.summarise(player, puzzle);
    }

    static Prompt prompt(int seconds) {
        Prompt prompt = Prompt.tilesWithDiagonals(Text.of("ask"))
                .withAction("", Text.of("finish"))
                .tersely();
        return seconds > 0 ? prompt.until(Duration.ofSeconds(seconds)) : prompt;
    }
}
