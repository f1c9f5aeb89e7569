package dev.parlor.boggle;

import dev.parlor.api.Attempt;
import dev.parlor.api.Item;
import dev.parlor.api.Outcome;
import dev.parlor.api.Player;
import dev.parlor.api.Text;
import dev.parlor.api.Tone;
import dev.parlor.boggle.solver.Word;
import jakarta.inject.Inject;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the dice modes both say: the verdict on a guess, and the summary at the end. */
final class Referee {
    private static final int MISSED_SHOWN = 8;

    @Inject
    Referee() {}

    /** Judges and scores a guess, and returns its word if it counts. Then it says the line with the key {@code praise}. */
    Optional<Word> judge(Player player, Puzzle puzzle, String typed, String praise) {
        String guess = puzzle.words().spelling().fold(Normalizer.normalize(typed, Normalizer.Form.NFKC));
        Optional<Puzzle.Rejection> rejection = puzzle.judge(guess);
        Attempt attempt = Attempt.of(rejection.isEmpty())
                .withQuestion("A word on the board")
                .withSize(guess.length());
        int points = player.record(
                rejection.equals(Optional.of(Puzzle.Rejection.FOUND_ALREADY)) ? attempt.asRetry() : attempt);
        if (rejection.isPresent()) {
            // The guess is not repeated, since it may be a word that the game never shows.
            player.say(Tone.WRONG, Text.of("wrong." + rejection.get(), puzzle.shortestWord()));
            return Optional.empty();
        }
        Word word = puzzle.accept(guess);

        player.say(
                Tone.RIGHT,
                Text.of(
                        puzzle.isCommon(word) ? praise : praise + ".rare",
                        puzzle.words().capitals(guess),
                        points(points)));
        return Optional.of(word);
    }

    void summarise(Player player, Puzzle puzzle) {
        player.say(tally("found.common", puzzle, puzzle.common()));
        if (!puzzle.rarer().isEmpty()) {
            player.say(tally("found.rarer", puzzle, puzzle.rarer()));
        }
        List<Word> missed = puzzle.commonLeft();
        missed.sort(Comparator.comparingInt(word -> -word.text().length()));

        // Forms of one word share a definition, and one of them is enough.
        Set<String> shown = new HashSet<>();
        List<Item> items = new ArrayList<>();
        for (Word word : missed) {
            Optional<String> meaning = puzzle.words().meaning(word.text());
            if (shown.size() < MISSED_SHOWN
                    && shown.add(meaning.map(text -> text.replaceFirst("^\\(\\w+\\) ", ""))
                            .orElse(word.text()))) {
                items.add(Item.of(Text.of("missed.word", puzzle.words().capitals(word.text()), word.points()))
                        .withDetail(meaning.orElse(""))
                        .at(puzzle.cells(word)));
            }
        }
        if (!items.isEmpty()) {
            player.draw(puzzle.grid(List.of()).withText(Text.of("missed")).withList(items));
        }
        player.say(Text.of("total", player.score()));
        player.finish(Outcome.outOf(
                puzzle.common().size() - missed.size(), puzzle.common().size()));
    }

    static Text points(int points) {
        return Text.of(points == 1 ? "points.one" : "points.other", points);
    }

    private static Text tally(String key, Puzzle puzzle, Collection<Word> words) {
        List<Word> found = words.stream().filter(puzzle::isFound).toList();
        return Text.of(
                key,
                found.size(),
                words.size(),
                found.stream().mapToInt(Word::points).sum(),
                points(words.stream().mapToInt(Word::points).sum()));
    }
}
