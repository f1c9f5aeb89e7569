package dev.parlor.store;

import dev.parlor.api.Attempt;
import dev.parlor.api.Mark;
import dev.parlor.api.Skill;
import dev.parlor.core.history.AttemptKind;
import dev.parlor.core.play.Pace;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.skill.Grade;
import java.time.OffsetDateTime;
import java.util.HashSet;
import java.util.Set;

/** Writes the attempts of one step, and the totals that are kept of them. */
final class StoredAttempts {
    private final Database database;
    private final Pace pace;

    /** The seats that have left a question blank. To give up is one answer's effort, however many it leaves so. */
    private final Set<Integer> blank = new HashSet<>();

    /** An attempt's time is the game's, and is stored as it really was. */
    StoredAttempts(Database database, Pace pace) {
        this.pace = pace;
        this.database = database;
    }

    void add(long match, Event.Scored scored, OffsetDateTime at) {
        Attempt attempt = scored.attempt();
        Mark mark = Mark.of(attempt);
        database.update(
                "INSERT INTO attempt VALUES (?1, (SELECT coalesce(max(number) + 1, 0) FROM attempt WHERE match = ?1),"
                        + " ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?, ? - (SELECT zone_seconds FROM match WHERE id = ?1))",
                match,
                scored.seat(),
                at.toInstant().toEpochMilli(),
                attempt.question(),
                attempt.reply(),
                attempt.expected(),
                AttemptKind.of(attempt).id(),
                attempt.size(),
                attempt.hints(),
                pace.stretch(attempt.time()).toMillis(),
                scored.points(),
                attempt.skill().map(Skill::key).orElse(null),
                attempt.skill().map(skill -> Grade.ifRight(attempt, skill)).orElse(null),
                scored.shownQuestion().equals(attempt.question()) ? null : scored.shownQuestion(),
                attempt.isRetry(),
                at.getOffset().getTotalSeconds());
        database.update(
                """
                UPDATE seat SET score = ?, answers = answers + ?, rights = rights + ?, asked = asked + ?, first_right = first_right + ?,
                  carried = carried OR match_day < ?
                WHERE match = ? AND seat = ?""",
                scored.total(),
                !attempt.isHint(),
                attempt.isRight(),
                mark.asked(),
                mark.right(),
                at.toLocalDate().toEpochDay(),
                match,
                scored.seat());
        if (!attempt.isHint() && (attempt.isRight() || !attempt.reply().isEmpty() || blank.add(scored.seat()))) {
            database.update("""
                INSERT INTO effort (player, day, answers) SELECT player, ?, 1 FROM seat WHERE match = ? AND seat = ? AND player IS NOT NULL
                ON CONFLICT DO UPDATE SET answers = answers + 1""", at.toLocalDate().toString(), match, scored.seat());
        }
    }
}
