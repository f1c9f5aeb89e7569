import dev.parlor.api.*;
import java.util.*;

/** Guess a word by its letters before six misses. Try {@code --words list.csv} with any file of questions. */
public final class Hangman implements SimpleGame {
    private static final Option<Optional<List<Question>>> WORDS =
            Option.questions("words", "Your own words, with or without clues").optional();

    @Override
    public GameInfo info() {
        return GameInfo.of("hangman", "Hangman", Mode.of("main", Hangman.class).withOptions(WORDS));
    }

    @Override
    public void play(Match match) {
        Player player = match.player();
        List<String> easy = match.words("en-mild").matching(".{5,9}(?<!s|ed|ing)");
        Question any = Question.of("", List.of(easy.get(match.random("easy").nextInt(easy.size()))));
        List<Question> words = match.option(WORDS).orElse(List.of(any));
        Question word = words.get(match.random("word").nextInt(words.size()));
        List<String> letters = List.of(word.answer().split("\\b{g}"));
        Set<String> hidden = new HashSet<>(letters);
        hidden.removeIf(s -> !Character.isLetterOrDigit(s.codePointAt(0)));
        Map<Character, Tile.Style> keys = new TreeMap<>();
        for (int lives = 6; lives > 0 && !hidden.isEmpty(); ) {
            var slots = letters.stream().map(s -> hidden.contains(s) ? "" : s).toList();
            Screen screen = Screen.empty().withMeter("Lives", lives, 6).withText(word.text());
            screen = screen.withSlots(slots);
            player.draw(word.answer().matches("\\p{ASCII}*") ? screen.withKeyboard(keys) : screen);
            String guess = player.ask(Prompt.text("Letter or word: ")).text().toLowerCase(Locale.ROOT);
            if (guess.length() == 1 && keys.containsKey(guess.charAt(0))) continue;
            boolean hit = hidden.removeIf(s -> List.of(word, Question.of("", List.of(s))).stream()
                    .anyMatch(each -> match.judge(guess, each).isRightLetters()));
            if (guess.matches("[a-z]")) keys.put(guess.charAt(0), hit ? Tile.Style.RIGHT : Tile.Style.ABSENT);
            if (!hit) lives--;
        }
        player.record(Attempt.of(hidden.isEmpty()).withQuestion(word.text()).withExpected(word.answer()));
        player.say(hidden.isEmpty() ? Tone.RIGHT : Tone.WRONG, "It is " + word.answer());
    }
}
