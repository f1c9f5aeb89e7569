package dev.parlor.word;

import dev.parlor.api.Attempt;
import dev.parlor.api.Player;
import dev.parlor.api.Question;
import dev.parlor.api.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The bundled lists as a course: an age picks the first, and a child moves on when they know nine words in ten. */
final class SpellingCourse {
    static final List<String> LISTS = List.of("year1", "year2", "year3-4", "year5-6");

    /** The age at which each list is begun. */
    private static final List<Integer> AGES = List.of(0, 6, 7, 9);

    private static final int USUAL_AGE = 6;
    private static final double KNOWN = 0.9;

    /** Below this mark in per cent, a list that was picked by age is too hard. */
    private static final int TOO_HARD = 30;

    private SpellingCourse() {}

    static String listOf(Player player) {
        if (LISTS.contains(player.bookmark())) {
            return player.bookmark();
        }
        int age = player.age().orElse(USUAL_AGE);
        return LISTS.get((int) AGES.stream().filter(least -> least <= age).count() - 1);
    }

    /** Keeps the list for the next lesson, after one on these words. */
    static void moveOn(Player player, List<Question> words) {
        // In a room or from a code the game is told nothing of the player, so it cannot say what they know.
        boolean told = !player.bookmark().isEmpty() || player.age().isPresent();
        int at = LISTS.indexOf(listOf(player));
        // Spelling is no race, so a slow word is known too, unless it was missed of late.
        Set<String> known = new HashSet<>(player.fluentSkills());
        known.addAll(player.knownSkills());
        for (Attempt attempt : player.attempts()) {
            String key = attempt.skill().orElseThrow().key();
            if (attempt.isRight() && !attempt.isRetry()) {
                known.add(key);
            } else {
                known.remove(key);
            }
        }
        long count = words.stream()
                .filter(word -> known.contains(word.skill().orElseThrow().key()))
                .count();
        if (count >= KNOWN * words.size() && at + 1 < LISTS.size()) {
            player.say(Text.of("spell.passed"));
            at++;
        } else if (player.bookmark().isEmpty() && player.mark().percent() < TOO_HARD && at > 0) {
            at--;
        } else if (count > 0 && told) {
            player.say(Text.of("spell.known", count, words.size()));
        }
        player.keepBookmark(LISTS.get(at));
    }
}
