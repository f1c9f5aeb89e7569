package dev.parlor.bulls;

import dev.parlor.api.Attempt;
import dev.parlor.api.Outcome;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Screen;
import dev.parlor.api.Tone;
import java.util.ArrayList;
import java.util.List;

/** One player's half of a duel: their secret, and what they have learned of the other. */
final class Side {
    private static final int LEAST = 1000;
    private static final int MOST = 9999;

    private final Player player;
    private final String secret;
    private final List<Clue> clues = new ArrayList<>();

    /** Seats a player, and asks for their secret. */
    Side(Player player) {
        this.player = player;
        this.secret = askSecret(player);
    }

    void guess(Side opponent, int turn, int turns) {
        String words = player.name() + ", guess " + turn + " of " + turns + ": ";
        Clue clue = Clue.of(player.ask(Prompt.number(words, LEAST, MOST)).text(), opponent.secret);
        clues.add(clue);
        // No withExpected: attempts reach the host's screens, and the answer is still a secret.
        player.record(Attempt.of(clue.isRight()));
        player.say(clue.isRight() ? Tone.RIGHT : Tone.NOTE, clue.inWords() + ".");
        player.draw(Screen.empty()
                .withTable(
                        List.of("Guess", "Bulls", "Cows"),
                        clues.stream().map(Clue::row).toList()));
    }

    boolean hasFoundIt() {
        return clues.stream().anyMatch(Clue::isRight);
    }

    void finish(Side opponent) {
        player.say(opponent.player.name() + "'s secret was " + opponent.secret + ".");
        if (hasFoundIt() == opponent.hasFoundIt()) {
            player.say("It is a draw.");
            player.finish(Outcome.drawn());
        } else if (hasFoundIt()) {
            player.say(Tone.RIGHT, player.name() + " wins.");
            player.finish(Outcome.won());
        } else {
            player.say(Tone.WRONG, opponent.player.name() + " wins.");
            player.finish(Outcome.lost());
        }
    }

    private static String askSecret(Player player) {
        Prompt prompt = Prompt.number(player.name() + ", choose a secret of four digits: ", LEAST, MOST);
        return player.ask(prompt.secretly()).text();
    }
}
