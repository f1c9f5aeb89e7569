package dev.parlor.school.staff;

/**
 * A member of staff.
 *
 * @param active whether they have set a password
 */
public record Account(long id, String name, Rank rank, boolean active) {
    Viewer viewer() {
        return new Viewer(rank, id, name);
    }
}
