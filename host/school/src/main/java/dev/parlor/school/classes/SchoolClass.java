package dev.parlor.school.classes;

import dev.parlor.api.Text;
import dev.parlor.core.players.Pupil;
import dev.parlor.wording.Wording;

/**
 * A class. The players who are in none make up one too, which has no name and no code.
 *
 * @param code what a tablet joins it with
 * @param size how many pupils it has
 */
public record SchoolClass(long id, String name, String code, boolean archived, int size) {
    public boolean isListed() {
        return id != Pupil.NO_CLASS;
    }

    /** Returns whether it can be given work. */
    public boolean isInUse() {
        return !archived && (isListed() || size > 0);
    }

    public Text title() {
        return isListed() ? Text.literal(name) : Wording.text("classes.none");
    }
}
