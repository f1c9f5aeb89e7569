package dev.parlor.core.games;

import java.util.Set;

/** The games that pupils are not offered. A teacher can still run and assign them. */
public interface HiddenGames {

    Set<String> ids();

    void hide(String id, boolean hidden);
}
