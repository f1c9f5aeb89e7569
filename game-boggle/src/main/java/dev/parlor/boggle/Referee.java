package dev.parlor.boggle;

import dev.parlor.api.Attempt;
import dev.parlor.api.Outcome;
import dev.parlor.api.Player;
import dev.parlor.api.Tone;
import dev.parlor.boggle.solver.Word;
import dev.parlor.boggle.words.Definitions;
import jakarta.inject.Inject;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** What the dice modes both say: the verdict on a guess, and the summary at the end. */
final class Referee {
    private static final int MISSED_SHOWN = 6;

    private final Definitions definitions;

    @Inject
    Referee(Definitions definitions) {
        this.definitions = definitions;
    }

    /** Judges and scores a guess, and returns its word if it counts. */
    Optional<Word> judge(Player player, Puzzle puzzle, String typed) {
        String guess = Normalizer.normalize(typed, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        Optional<Puzzle.Rejection> rejection = puzzle.judge(guess);
        int points = player.record(Attempt.of(rejection.isEmpty())
                .withQuestion("A word on the board")
                .withSize(guess.length()));
        if (rejection.isPresent()) {
            player.say(Tone.WRONG, explain(rejection.get(), puzzle));
            return Optional.empty();
        }
        Word word = puzzle.accept(guess);
        String rare = puzzle.isCommon(word) ? "" : ", a rarer word,";
        player.say(Tone.RIGHT, "Yes! " + guess.toUpperCase(Locale.ROOT) + rare + " gains " + points(points) + ".");
        return Optional.of(word);
    }

    void summarise(Player player, Puzzle puzzle) {
        player.say("You found " + tally(puzzle, puzzle.common(), "common words") + ".");
        if (!puzzle.rarer().isEmpty()) {
            player.say("You found " + tally(puzzle, puzzle.rarer(), "rarer words") + ".");
        }
        List<Word> missed = puzzle.commonLeft();
        missed.sort(Comparator.comparingInt(word -> -word.text().length()));
        if (!missed.isEmpty()) {
            player.say("The best that you missed:");
        }
        // Forms of one word share a definition, and one of them is enough.
        Set<String> shown = new HashSet<>();
        for (Word word : missed) {
            Optional<String> meaning = definitions.of(word.text());
            if (shown.size() < MISSED_SHOWN
                    && shown.add(meaning.map(text -> text.replaceFirst("^\\(\\w+\\) ", ""))
                            .orElse(word.text()))) {
                player.say("  " + word.text().toUpperCase(Locale.ROOT) + " (" + word.points() + ")"
                        + meaning.map(text -> ": " + text).orElse(""));
            }
        }
        player.say("Total score: " + player.score());
        player.finish(Outcome.outOf(
                puzzle.common().size() - missed.size(), puzzle.common().size()));
    }

    static String points(int points) {
        return points + (points == 1 ? " point" : " points");
    }

    /** The guess is not repeated, since it may be a word that the game never shows. */
    private static String explain(Puzzle.Rejection rejection, Puzzle puzzle) {
        return switch (rejection) {
            case TOO_SHORT -> "No: too short. A word needs " + puzzle.shortestWord() + " letters.";
            case FOUND_ALREADY -> "No: found already.";
            case NOT_A_WORD -> "No: not a word in the dictionary.";
            case NOT_ON_THE_BOARD -> "No: not on the board.";
            case DIE_USED_TWICE -> "No: that needs a die used twice.";
        };
    }

    private static String tally(Puzzle puzzle, Collection<Word> words, String name) {
        List<Word> found = words.stream().filter(puzzle::isFound).toList();
        return found.size() + " of " + words.size() + " " + name + ", worth "
                + found.stream().mapToInt(Word::points).sum() + " of "
                + points(words.stream().mapToInt(Word::points).sum());
    }
}
