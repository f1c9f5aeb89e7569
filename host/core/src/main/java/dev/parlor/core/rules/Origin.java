package dev.parlor.core.rules;

import java.time.LocalDate;
import java.util.Locale;

/** How a match came about. Only {@link MatchRules} reads it, and the store keeps it as a kind and an occasion. */
public sealed interface Origin {
    /** The player set it up: on a fresh seed, on one that they gave, or from a share code. */
    enum Own implements Origin {
        FRESH,
        CHOSEN,
        CODE
    }

    record Daily(LocalDate date) implements Origin {}

    record InRoom(long room) implements Origin {}

    /** Practice on a set that the class was given. */
    record OnSet(long set) implements Origin {}

    record Assigned(long assignment, boolean test) implements Origin {}

    /** An origin as the store and JSON have it. The occasion is a date or an id, and empty for a player's own. */
    record Stored(String kind, String occasion) {
        public Origin origin() {
            return switch (kind) {
                case "DAILY" -> new Daily(LocalDate.parse(occasion));
                case "ROOM" -> new InRoom(Long.parseLong(occasion));
                case "SET" -> new OnSet(Long.parseLong(occasion));
                case "ASSIGNMENT", "TEST" -> new Assigned(Long.parseLong(occasion), kind.equals("TEST"));
                default -> Own.valueOf(kind);
            };
        }
    }

    default Stored stored() {
        if (this instanceof Daily daily) {
            return new Stored("DAILY", daily.date().toString());
        } else if (this instanceof InRoom in) {
            return new Stored("ROOM", "" + in.room());
        } else if (this instanceof OnSet on) {
            return new Stored("SET", "" + on.set());
        } else if (this instanceof Assigned work) {
            return new Stored(work.test() ? "TEST" : "ASSIGNMENT", "" + work.assignment());
        }
        return new Stored(((Own) this).name(), "");
    }

    /** Returns what JSON calls its kind. */
    default String id() {
        return stored().kind().toLowerCase(Locale.ROOT);
    }
}
