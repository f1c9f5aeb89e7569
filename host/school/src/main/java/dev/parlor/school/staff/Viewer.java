package dev.parlor.school.staff;

/**
 * The adult who is asking.
 *
 * @param id that of their account, or for a leader that of their room's first game
 * @param name empty unless they have an account
 */
public record Viewer(Rank rank, long id, String name) {
    public static final Viewer OWNER = new Viewer(Rank.OWNER, 0, "");

    public boolean is(Rank least) {
        return rank.isAtLeast(least);
    }

    public boolean hasAccount() {
        return !name.isEmpty();
    }
}
