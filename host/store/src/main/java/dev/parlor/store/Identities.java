package dev.parlor.store;

import java.util.function.UnaryOperator;

/**
 * Whom a store has deleted and who is in it, by which a copy of it is cleaned.
 *
 * @param deleted a JSON array of tokens
 * @param living a JSON array of the others
 */
record Identities(String deleted, String living) {
    static final Identities NONE = new Identities("[]", "[]");

    static final String HOLDERS =
            "SELECT DISTINCT player FROM identity WHERE player IS NOT NULL AND token IN (SELECT value FROM json_each(?))";

    /** Takes what runs a query for one text. */
    static Identities read(UnaryOperator<String> store) {
        return new Identities(
                store.apply("SELECT json_group_array(token) FROM identity WHERE player IS NULL"),
                store.apply("SELECT json_group_array(token) FROM identity WHERE player IS NOT NULL"));
    }
}
