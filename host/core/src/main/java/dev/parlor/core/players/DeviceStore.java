package dev.parlor.core.players;

import java.util.Optional;

/** Which browser holds which name, by a token in its cookie, and who may get in at all. */
public interface DeviceStore {

    /** Returns whether only the pupils of a class may play in a browser. */
    boolean isListedOnly();

    void setListedOnly(boolean only);

    /** Returns a token's player, unless their class is archived or they are in none and must be. */
    Optional<Visitor> visitor(String token);

    /** Gives a player's name to this browser, and takes it from any other. */
    void give(Pupil player, String token);

    void release(String token);

    void choose(Pupil player, String language);
}
