package dev.parlor.engine.skill;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What a match is told of a player: the keys of their skills, each list from the weakest, and the game's bookmark.
 *
 * @param fluent those of both lists that are
 * @param age in years, or 0 if it is not known
 */
public record Recall(List<String> due, List<String> known, Set<String> fluent, String bookmark, int age) {
    /** What a game may ask about a player. */
    public enum Part {
        SKILLS,
        BOOKMARK,
        AGE
    }

    public static final Recall NONE = new Recall(List.of(), List.of(), Set.of(), "");

    public Recall {
        due = List.copyOf(due);
        known = List.copyOf(known);
        // Sorted, so that a game that walks it does the same in every run.
        fluent = Collections.unmodifiableSet(new TreeSet<>(fluent));
    }

    public Recall(List<String> due, List<String> known, Set<String> fluent, String bookmark) {
        this(due, known, fluent, bookmark, 0);
    }

    public static Recall of(Map<String, Memory> memories, Instant now) {
        if (memories.isEmpty()) {
            return NONE;
        }
        List<Map.Entry<String, Memory>> ordered = new ArrayList<>(new TreeMap<>(memories).entrySet());
        ordered.sort(Map.Entry.comparingByValue(Memory.weakestFirst(now)));
        List<String> due = new ArrayList<>();
        List<String> known = new ArrayList<>();
        Set<String> fluent = new HashSet<>();
        for (Map.Entry<String, Memory> skill : ordered) {
            (skill.getValue().isDue(now) ? due : known).add(skill.getKey());
            if (skill.getValue().level() == Memory.Level.FLUENT) {
                fluent.add(skill.getKey());
            }
        }
        return new Recall(due, known, fluent, "");
    }

    public Recall at(String place) {
        return new Recall(due, known, fluent, place, age);
    }

    public Recall aged(int years) {
        return new Recall(due, known, fluent, bookmark, years);
    }

    /** Returns the same with these skills due before any other. */
    public Recall focusing(List<String> keys) {
        return keys.isEmpty()
                ? this
                : new Recall(
                        Stream.concat(keys.stream(), due.stream()).distinct().toList(),
                        known.stream().filter(key -> !keys.contains(key)).toList(),
                        fluent,
                        bookmark,
                        age);
    }
}
