package dev.parlor.school.staff;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The staff's accounts, and what is whose. */
public interface StaffStore {
    /** Holds what is shared with everyone. */
    long SCHOOL = -1;

    /** The store keeps these names. A room is held by the id of its first game. */
    enum Holding {
        CLASS,
        SET,
        ROOM
    }

    /** Returns every account, by name. */
    List<Account> all();

    Optional<Account> find(long id);

    Optional<Account> named(String name);

    Account add(String name, Rank rank);

    void setRank(Account account, Rank rank);

    void remove(Account account);

    /** Returns the hash of a password, or nothing. */
    String password(Account account);

    void setPassword(Account account, String hash);

    Set<Long> held(long staff, Holding kind);

    void hold(long staff, Holding kind, long id, boolean held);

    /** Returns whether a player has joined a room that someone opened. */
    boolean hasHosted(long staff, long player);
}
