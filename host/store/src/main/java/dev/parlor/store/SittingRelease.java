package dev.parlor.store;

import dev.parlor.api.Attempt;
import dev.parlor.api.Skill;
import dev.parlor.core.history.AttemptKind;
import dev.parlor.engine.skill.Grade;
import dev.parlor.engine.skill.Memory;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Puts the match of a test into its pupil's records, or takes it out of them. */
record SittingRelease(Database database, long match) {
    /** One answer that names a skill. */
    private record Shown(int number, String skill, Attempt attempt, Grade grade, Instant at) {}

    void give(Map<String, Skill> skills) {
        if (database.update(
                        "UPDATE seat SET player = (SELECT player FROM sitting WHERE match = ?1) WHERE match = ?1 AND"
                                + " player IS NULL",
                        match)
                == 0) {
            return;
        }
        addEffort(1);
        SqlProgress progress = new SqlProgress(database);
        for (Shown shown : shown()) {
            Optional<Memory> before = progress.memory(match, 0, shown.skill());
            Skill skill = skills.getOrDefault(
                    shown.skill(), Skill.of(shown.skill(), shown.attempt().expected()));
            progress.review(
                    match,
                    0,
                    shown.attempt().withSkill(skill),
                    Memory.after(before.orElse(null), shown.grade(), shown.at()));
            // What was practised since the test must stay the latest.
            if (before.filter(memory -> memory.reviewed().isAfter(shown.at())).isPresent()) {
                StoredMemory.of(database, match, shown.number()).ifPresent(StoredMemory::rebuild);
            }
        }
    }

    void takeBack() {
        addEffort(-1);
        database.update(
                "DELETE FROM effort WHERE player = (SELECT player FROM seat WHERE match = ?) AND answers <= 0 AND NOT"
                        + " lessons_done",
                match);
        database.update("""
            DELETE FROM badge WHERE player = (SELECT player FROM seat WHERE match = ?1) AND (kind, number, game) IN (
              SELECT value ->> 'kind', value ->> 'number', value ->> 'game'
              FROM ending, json_each(ending.json, '$.ending.badges') WHERE match = ?1)""", match);
        Set<StoredMemory> memories = new HashSet<>();
        for (Shown shown : shown()) {
            StoredMemory memory =
                    StoredMemory.of(database, match, shown.number()).orElseThrow();
            memory.add(
                    -1,
                    shown.attempt().isRight() ? -1 : 0,
                    -shown.attempt().time().toMillis());
            memories.add(memory);
        }
        database.update("UPDATE seat SET player = NULL WHERE match = ?", match);
        memories.forEach(StoredMemory::rebuild);
    }

    /** A question that was never seen took no time, and was no effort. */
    private void addEffort(int sign) {
        database.update("""
            INSERT INTO effort (player, day, answers)
            SELECT player, date(at / 1000 + zone_seconds + zone_shift, 'unixepoch') AS day, ?2 * count(*)
            FROM attempt JOIN seat USING (match, seat) JOIN match ON id = match
            WHERE match = ?1 AND result <> 'hint' AND (reply <> '' OR millis > 0) GROUP BY day
            ON CONFLICT DO UPDATE SET answers = answers + excluded.answers""", match, sign);
    }

    private List<Shown> shown() {
        return database.list(
                "SELECT * FROM attempt WHERE match = ? AND skill IS NOT NULL AND result <> 'hint' ORDER BY number",
                row -> {
                    boolean right = row.getString("result").equals(AttemptKind.RIGHT.id());
                    return new Shown(
                            row.getInt("number"),
                            row.getString("skill"),
                            Attempt.of(right)
                                    .withExpected(row.getString("expected"))
                                    .withTime(Duration.ofMillis(row.getLong("millis"))),
                            right ? Grade.valueOf(row.getString("grade")) : Grade.AGAIN,
                            Instant.ofEpochMilli(row.getLong("at")));
                },
                match);
    }
}
