package dev.parlor.school.staff;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import java.util.List;
import java.util.Locale;

/** How much an adult may do. Each may do all that the one before may, and the store keeps these names. */
public enum Rank {
    /** Leads one room, and reaches no records. */
    LEADER,
    /** Has their own classes, sets and rooms. */
    TEACHER,
    /** Sees everything. */
    HEAD,
    /** Also manages staff, the roll, games and backups. */
    ADMIN,
    /** Is at the computer, with the link that the server printed. */
    OWNER;

    /** Returns those that a member of staff can have. */
    public static List<Rank> ofStaff() {
        return List.of(TEACHER, HEAD, ADMIN);
    }

    /** Returns the one of a member of staff that has an id, or throws an {@link InputException}. */
    public static Rank withId(String id) {
        return ofStaff().stream()
                .filter(rank -> rank.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new BadInput("staff.badRole", SafeText.quote(id)));
    }

    public boolean isAtLeast(Rank other) {
        return compareTo(other) >= 0;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Text inWords() {
        return Wording.text("staff.rank." + name());
    }
}
