package dev.parlor.store;

import com.google.common.collect.Lists;
import java.util.List;

/** Keeps the facts that a teacher has taken out of a set from being remembered as missed. */
record WithdrawnFacts(Database database) {
    /** The origins of the matches that were played on the set ?1. */
    private static final String USES = """
            SELECT 'SET' AS kind, CAST(?1 AS TEXT) AS its_id
            UNION ALL SELECT iif(target = 'TEST', 'TEST', 'ASSIGNMENT'), CAST(id AS TEXT) FROM assignment WHERE question_set = ?1
            UNION ALL SELECT 'ROOM', CAST(id AS TEXT) FROM room WHERE question_set = ?1
            UNION ALL SELECT origin, occasion FROM deleted_assignment WHERE question_set = ?1""";

    /** Takes a row's two sides, since a game may ask it either way round. */
    void withdraw(long set, List<String> fact) {
        for (List<String> way : List.of(fact, Lists.reverse(fact))) {
            // A set that is still being written has nobody to mislead.
            int noted = database.update("""
                    INSERT OR REPLACE INTO withdrawn
                    SELECT ?2, ?1, ?3, (SELECT coalesce(max(id), 0) FROM match), (SELECT coalesce(max(id), 0) FROM assignment)
                    WHERE ?2 <> '' AND EXISTS (SELECT 1 FROM (%s)
                      WHERE kind = 'TEST' OR EXISTS (SELECT 1 FROM match WHERE origin = kind AND occasion <> '' AND occasion = its_id))""".formatted(USES), set, way.get(0), way.get(1));
            if (noted > 0) {
                forget(set, way.get(0), 0, Long.MAX_VALUE);
            }
        }
    }

    /** Notes that a set has a fact, which it may have lost for a moment while the teacher typed. */
    void restore(long set, List<String> fact) {
        database.update(
                "DELETE FROM withdrawn WHERE answer IN (?2, ?3) AND question_set = ?1 AND cue = iif(answer = ?2, ?3, ?2)",
                set,
                fact.get(0),
                fact.get(1));
    }

    /** Forgets a miss that has just been remembered, if its match or test has a set as it was before an edit. */
    void missed(long match, String answer) {
        database.list("SELECT DISTINCT question_set FROM withdrawn WHERE answer = ?", row -> row.getLong(1), answer)
                .forEach(set -> forget(set, answer, match, match));
    }

    /** Other rows may have the same answer, and a game may word a question in its own way. */
    private void forget(long set, String answer, long firstMatch, long lastMatch) {
        database.update("""
                DELETE FROM memory WHERE 'AGAIN' IN (last_grade, grade_before) AND (player, game, skill, match) IN (
                  SELECT player, match_game, skill, match FROM withdrawn CROSS JOIN (%s)
                  CROSS JOIN match ON origin = kind AND occasion <> '' AND occasion = its_id AND match.id BETWEEN ?3 AND ?4
                  CROSS JOIN seat ON seat.match = match.id CROSS JOIN attempt USING (match, seat)
                  WHERE withdrawn.answer = ?2 AND withdrawn.question_set = ?1 AND expected = ?2
                    AND (match.id <= last_match OR (kind = 'TEST' AND its_id + 0 <= last_test))
                    AND (question IN (cue, ?2) OR question NOT IN (SELECT text FROM question WHERE question_set = ?1 AND text <> '')))""".formatted(USES), set, answer, firstMatch, lastMatch);
    }
}
