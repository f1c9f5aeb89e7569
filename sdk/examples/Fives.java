import static dev.parlor.api.Tile.Style.*;

import dev.parlor.api.*;
import java.util.*;

/** Guess a word of five letters in six tries. A letter is right, close (it belongs elsewhere), or ruled out. */
public final class Fives implements SimpleGame {
    @Override
    public void play(Match match) {
        Player player = match.player();
        List<String> words = match.words("en-mild").matching(".{5}(?<![^s]s|ed)");
        String secret = words.get(match.random("word").nextInt(words.size()));
        List<List<Tile>> rows = new ArrayList<>();
        Map<Character, Tile.Style> keys = new TreeMap<>();
        List<String> share = new ArrayList<>();
        String guess = "";
        while (true) {
            boolean over = guess.equals(secret) || rows.size() == 6;
            Board board = Board.of(over ? rows.size() : 6, 5, cell -> tile(rows, cell));
            player.draw(Screen.empty().withBoard(board.withoutAxes()).withKeyboard(keys));
            if (over) break;
            guess = player.ask(Prompt.text("Guess the word: ")).text().toLowerCase(Locale.ROOT);
            if (guess.length() != 5 || !match.words("en-all").contains(guess)) {
                player.say(Tone.NOTE, guess.length() != 5 ? "It has five letters." : "I don't know that word.");
                continue;
            }
            List<Tile> row = mark(guess.toUpperCase(Locale.ROOT), secret.toUpperCase(Locale.ROOT));
            rows.add(row);
            row.forEach(tile -> keys.merge(tile.face().charAt(0), tile.style(), (a, b) -> a.compareTo(b) < 0 ? a : b));
            share.add(String.join("", row.stream().map(Fives::square).toList()));
        }
        boolean won = guess.equals(secret);
        player.record(Attempt.of(won).withExpected(secret));
        player.say(won ? Tone.RIGHT : Tone.WRONG, (won ? "Yes! It is " : "It was ") + secret + ".");
        if (won) player.award(6 - rows.size(), "For tries to spare");
        player.finish((won ? Outcome.won() : Outcome.lost()).withShare(share));
    }

    /** Each letter of the secret is spent once, and a right place has first claim on it. */
    static List<Tile> mark(String guess, String secret) {
        List<Character> spare = new ArrayList<>();
        for (int i = 0; i < 5; i++) if (guess.charAt(i) != secret.charAt(i)) spare.add(secret.charAt(i));
        List<Tile> row = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            Character letter = guess.charAt(i);
            row.add(Tile.of("" + letter).in(letter == secret.charAt(i) ? RIGHT : spare.remove(letter) ? NEAR : ABSENT));
        }
        return row;
    }

    private static Tile tile(List<List<Tile>> rows, Cell cell) {
        if (cell.row() < rows.size()) return rows.get(cell.row()).get(cell.column());
        return Tile.of(cell.row() == rows.size() ? INPUT : EMPTY);
    }

    private static String square(Tile tile) {
        return tile.style() == RIGHT ? "🟩" : tile.style() == NEAR ? "🟡" : "⬛";
    }
}
