package dev.parlor.math;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A player's place in the course, and notes on the levels that they played last, such as {@code money3 money3=102}.
 * Words of any other form are dropped.
 */
final class Bookmark {
    /** The player's own level and two that were assigned. The longest notes of three levels fit with room to spare. */
    private static final int MOST_NOTES = 3;

    private final Map<String, String> notes = new LinkedHashMap<>();
    private Optional<Level> level;

    Bookmark(String kept) {
        level = Level.named(kept.replaceFirst(" .*", ""));
        Pattern.compile(" ([\\w-]+)=(\\S+)")
                .matcher(kept)
                .results()
                .forEach(note -> notes.put(note.group(1), note.group(2)));
    }

    /** Returns the player's own level, unless they have not been placed. */
    Optional<Level> level() {
        return level;
    }

    void moveTo(Level reached) {
        level = Optional.of(reached);
    }

    String notesOn(Level played) {
        return notes.getOrDefault(played.id(), "");
    }

    void note(Level played, String latest) {
        notes.remove(played.id());
        notes.put(played.id(), latest);
        if (notes.size() > MOST_NOTES) {
            notes.keySet().stream()
                    .filter(id -> !id.equals(ownId()))
                    .findFirst()
                    .ifPresent(notes::remove);
        }
    }

    @Override
    public String toString() {
        return ownId()
                + notes.entrySet().stream()
                        .map(note -> " " + note.getKey() + "=" + note.getValue())
                        .collect(Collectors.joining());
    }

    private String ownId() {
        return level.map(Level::id).orElse("");
    }
}
