package dev.parlor.store;

import dev.parlor.api.Answer;
import dev.parlor.api.Attempt;
import dev.parlor.core.history.AttemptKind;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rules.Origin;
import dev.parlor.school.marks.CorrectionStore;
import dev.parlor.school.marks.Dates;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

final class SqlCorrections implements CorrectionStore {
    private static final String ANSWERS = """
            SELECT player.id, player.name, class, attempt.*, coalesce(shown_question, question) AS shown, state <> 'OPEN' OR origin = 'TEST'
              OR (origin = 'ROOM' AND (SELECT state FROM room WHERE room.id = occasion) IN ('ENDED', 'CLOSED'))
              OR (origin = 'ASSIGNMENT' AND NOT EXISTS (SELECT 1 FROM assignment WHERE assignment.id = occasion AND closed IS NULL AND assignment.class = player.class))
              AS ended
            FROM seat CROSS JOIN match ON match.id = seat.match LEFT JOIN sitting ON sitting.match = seat.match
            CROSS JOIN player ON player.id = coalesce(seat.player, sitting.player)
              CROSS JOIN attempt ON attempt.match = seat.match AND attempt.seat = seat.seat
            WHERE result <> 'hint' AND expected <> '' AND counts IS NOT 0
            """;

    /** Picks out the seat of the answer ?2 in the match ?1. */
    private static final String ITS_SEAT =
            "match = ?1 AND seat = (SELECT seat FROM attempt WHERE match = ?1 AND number = ?2)";

    private final Database database;

    SqlCorrections(Database database) {
        this.database = database;
    }

    @Override
    public List<Answer> answers(Pupil pupil, Origin origin) {
        return database.list(
                ANSWERS
                        + "AND +player.id = ?1 AND seat.match IN (SELECT id FROM match WHERE origin = ?2 AND occasion <> '' AND occasion = ?3) ORDER BY seat.match, number",
                SqlCorrections::answer,
                pupil.id(),
                origin.stored().kind(),
                origin.stored().occasion());
    }

    @Override
    public List<Answer> misses(List<Pupil> pupils, Optional<Origin> origin, Dates dates, int limit) {
        // Choosing the seats first spares reading a year's attempts for the latest few. A wrong number is simply wrong,
        // unless a person wrote the key.
        String seats = origin.isPresent()
                ? "SELECT match, seat FROM match CROSS JOIN seat ON match = id AND origin = ?4 AND occasion <> '' AND occasion = ?5"
                : """
    SELECT match, seat FROM seat INDEXED BY seat_by_day WHERE player IN (SELECT value FROM json_each(?3)) AND match_day BETWEEN ?1 AND ?2
                UNION SELECT match, seat FROM seat INDEXED BY seat_carried WHERE player IN (SELECT value FROM json_each(?3)) AND carried
                UNION SELECT match, seat FROM sitting CROSS JOIN seat USING (match)
    WHERE sitting.player IN (SELECT value FROM json_each(?3)) AND (carried OR match_day BETWEEN ?1 AND ?2)""";
        return database.list(
                ANSWERS + """
    AND (seat.match, seat.seat) IN (%s)
    AND (result = 'wrong' OR overruled) AND reply <> ''
                AND (at / 1000 + zone_seconds + zone_shift) / 86400 BETWEEN ?1 AND ?2
    AND (reply GLOB '*[^0-9-]*' OR expected GLOB '*[^0-9-]*' OR EXISTS (SELECT 1 FROM setting WHERE setting.match = seat.match AND file IS NOT NULL))
    ORDER BY seat.match DESC, seat.seat DESC, number LIMIT ?6""".formatted(seats),
                SqlCorrections::answer,
                dates.from().toEpochDay(),
                dates.to().toEpochDay(),
                pupils.stream().map(Pupil::id).toList().toString(),
                origin.map(Origin::stored).map(Origin.Stored::kind).orElse(null),
                origin.map(Origin::stored).map(Origin.Stored::occasion).orElse(null),
                limit);
    }

    @Override
    public Optional<Answer> find(long match, int number) {
        return database.first(ANSWERS + "AND seat.match = ? AND number = ?", SqlCorrections::answer, match, number);
    }

    @Override
    public List<Attempt> attempts(Answer answer, boolean right) {
        String marked = (right ? AttemptKind.RIGHT : AttemptKind.WRONG).id();
        // A scoring prices the game's time, so this undoes Pace.stretch. Rounding up makes that exact.
        return database.list(
                "SELECT attempt.*, (millis * 100 + 99 + extra_time) / (100 + extra_time) AS game_millis FROM attempt JOIN match ON id = match WHERE "
                        + ITS_SEAT + " ORDER BY number",
                row -> attempt(row, row.getInt("number") == answer.number() ? marked : row.getString("result")),
                answer.match(),
                answer.number());
    }

    @Override
    public List<Integer> points(Answer answer) {
        return database.list(
                "SELECT points FROM attempt WHERE " + ITS_SEAT + " ORDER BY number",
                row -> row.getInt(1),
                answer.match(),
                answer.number());
    }

    @Override
    public void mark(Answer answer, boolean right, List<Integer> points) {
        database.write(() -> {
            // If its assignment were opened again, the game would go on from its own points.
            database.update(
                    "UPDATE match SET state = 'DISCARDED' WHERE id = ? AND state = 'OPEN' AND origin = 'ASSIGNMENT'",
                    answer.match());
            rescore(answer.match(), answer.number(), right, points);
            StoredMemory.of(database, answer.match(), answer.number()).ifPresent(memory -> {
                memory.add(0, right ? 1 : -1, 0);
                memory.rebuild();
            });
        });
    }

    private void rescore(long match, int number, boolean right, List<Integer> points) {
        int step = right ? 1 : -1;
        long gain = points.stream().mapToLong(each -> each).sum()
                - database.number("SELECT sum(points) FROM attempt WHERE " + ITS_SEAT, match, number)
                        .orElseThrow();
        Iterator<Integer> prices = points.iterator();
        for (int each : database.list(
                "SELECT number FROM attempt WHERE " + ITS_SEAT + " ORDER BY number",
                row -> row.getInt(1),
                match,
                number)) {
            database.update("UPDATE attempt SET points = ? WHERE match = ? AND number = ?", prices.next(), match, each);
        }
        database.update(
                "UPDATE attempt SET result = ?, overruled = ? WHERE match = ? AND number = ?",
                (right ? AttemptKind.RIGHT : AttemptKind.WRONG).id(),
                right,
                match,
                number);
        int toMark = step
                * database.number("SELECT NOT retry FROM attempt WHERE match = ? AND number = ?", match, number)
                        .orElseThrow()
                        .intValue();
        database.update("""
    UPDATE seat SET score = score + ?3, rights = rights + ?4, first_right = first_right + ?5, outcome = CASE
      WHEN outcome LIKE first_right || ' out of %' THEN (first_right + ?5) || substr(outcome, instr(outcome, ' ')) ELSE outcome END
    WHERE\s""" + ITS_SEAT, match, number, gain, step, toMark);
        database.update("""
                UPDATE ending SET json = (SELECT json_set(json, '$.score', score, '$.ending.outcome', outcome) FROM seat WHERE seat.match = ending.match AND seat.seat = ending.seat)
                WHERE\s""" + ITS_SEAT, match, number);
        database.update("UPDATE ranking SET score = score + ? WHERE match = ?", gain, match);
    }

    private static Attempt attempt(ResultSet row, String result) throws SQLException {
        return (result.equals(AttemptKind.HINT.id())
                        ? Attempt.hint()
                        : Attempt.of(result.equals(AttemptKind.RIGHT.id())))
                .withQuestion(row.getString("question"))
                .withReply(row.getString("reply"))
                .withExpected(row.getString("expected"))
                .withSize(row.getInt("size"))
                .withHints(row.getInt("hints"))
                .withTime(Duration.ofMillis(row.getLong("game_millis")));
    }

    private static Answer answer(ResultSet row) throws SQLException {
        return new Answer(
                row.getLong("match"),
                row.getInt("number"),
                SqlPlayers.pupil(row),
                row.getString("shown"),
                row.getString("reply"),
                row.getString("expected"),
                row.getString("result").equals(AttemptKind.RIGHT.id()),
                row.getBoolean("overruled"),
                row.getBoolean("retry"),
                row.getBoolean("ended"));
    }
}
