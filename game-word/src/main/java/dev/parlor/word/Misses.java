package dev.parlor.word;

import dev.parlor.api.Attempt;
import dev.parlor.api.Item;
import dev.parlor.api.Player;
import dev.parlor.api.Screen;
import dev.parlor.api.Text;
import java.util.List;

/** What an ending leaves in view. */
final class Misses {
    private static final int MOST = 20;

    private Misses() {}

    /** Returns the answers that a player has missed, or an empty screen. */
    static Screen of(Player player) {
        List<Item> words = player.attempts().stream()
                .filter(attempt -> !attempt.isRight())
                .map(Attempt::expected)
                .distinct()
                .limit(MOST)
                .map(Item::of)
                .toList();
        return words.isEmpty()
                ? Screen.empty()
                : Screen.empty().withText(Text.of("misses")).withList(words);
    }
}
