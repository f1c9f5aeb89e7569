package dev.parlor.math;

import dev.parlor.api.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** Orders what a player has behind them by how much it needs revising. */
final class Revision {
    private Revision() {}

    /** Returns those that are due, then those that were never asked, and then the known ones from the weakest. */
    static <T> List<T> weakestFirst(Player player, List<T> all, Function<T, String> key, Random random) {
        Map<String, T> left = new LinkedHashMap<>();
        all.forEach(each -> left.put(key.apply(each), each));
        List<T> due = take(player.dueSkills(), left);
        List<T> known = take(player.knownSkills(), left);
        List<T> unseen = new ArrayList<>(left.values());
        Collections.shuffle(unseen, random);
        return Stream.of(due, unseen, known).flatMap(List::stream).toList();
    }

    private static <T> List<T> take(List<String> keys, Map<String, T> left) {
        return keys.stream().map(left::remove).filter(Objects::nonNull).toList();
    }
}
