package dev.parlor.store;

import java.util.function.UnaryOperator;

/**
 * Whom a store has deleted and who is in it, by which a copy of it is cleaned.
 *
 * @param deleted a JSON array of tokens
 * @param living a JSON object that gives the player of each other token
 */
record Identities(String deleted, String living) {
    static final Identities NONE = new Identities("[]", "{}");

    /** One who has a deleted identity only from a merge that was undone since is another child, and stays. */
    static final String HOLDERS = """
            SELECT DISTINCT player FROM identity WHERE player IS NOT NULL AND token IN (SELECT value FROM json_each(?1))
              AND player NOT IN (SELECT player FROM json_each(?2) CROSS JOIN identity ON token = key AND player = value)""";

    /** Takes what runs a query for one text. */
    static Identities read(UnaryOperator<String> store) {
        return new Identities(
                store.apply("SELECT json_group_array(token) FROM identity WHERE player IS NULL"),
                store.apply("SELECT json_group_object(token, player) FROM identity WHERE player IS NOT NULL"));
    }
}
