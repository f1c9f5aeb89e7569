package dev.parlor.core.scores;

import dev.parlor.core.players.Pupil;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** Each player's best in a category, highest first. Of equal scores the earlier stands first. */
public record ScoreTable(Category category, List<Best> bests) {
    public record Best(Pupil player, int score, long match, LocalDate date) {
        public String name(Map<Long, String> namesakes) {
            return namesakes.getOrDefault(player.id(), player.name());
        }
    }
}
