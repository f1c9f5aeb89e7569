package dev.parlor.store;

import dev.parlor.api.Mark;
import dev.parlor.core.players.Pupil;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.school.work.Assignment;
import dev.parlor.school.work.AssignmentStore;
import dev.parlor.school.work.Target;
import dev.parlor.school.work.Work;
import dev.parlor.wording.Language;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

final class SqlAssignments implements AssignmentStore {
    /** The empty focus of a pupil who was written down for their class or group. One who was chosen has a list. */
    static final String NOT_CHOSEN = "{}";

    /** The clock of a match that was left may run out only when it is next opened. Nothing was done after the day ?3. */
    private static final String ONLY_RAN_OUT_LATER = """
            (SELECT typed IS NULL FROM move WHERE move.match = id ORDER BY number DESC LIMIT 1) AND NOT EXISTS (
              SELECT 1 FROM dated_attempt AS later WHERE later.match = id AND day > ?3 AND (reply <> '' OR result <> 'wrong'))""";

    private final Database database;
    private final StoredOptions settings;

    SqlAssignments(Database database) {
        this.database = database;
        this.settings = new StoredOptions(database, "assignment_setting", "assignment");
    }

    @Override
    public Assignment add(Assignment given, Map<String, OptionValue> options, Map<Long, List<String>> assignees) {
        return database.run(() -> {
            long id = database.insert(
                    "INSERT INTO assignment VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?, 0) RETURNING id",
                    given.schoolClass(),
                    given.title(),
                    given.game(),
                    given.mode(),
                    given.scoring().id(),
                    Ids.orNull(given.set()),
                    given.target().kind(),
                    given.target().amount(),
                    given.due().toString(),
                    given.seed(),
                    given.everyone(),
                    given.starts().map(LocalDate::toString).orElse(null),
                    given.group());
            settings.put(id, options);
            assignees.forEach((player, focus) ->
                    database.update("INSERT INTO assignee VALUES (?, ?, ?, 0)", id, player, JsonArray.of(focus)));
            return find(id).orElseThrow();
        });
    }

    @Override
    public Optional<Assignment> find(long id) {
        return database.first("SELECT * FROM assignment WHERE id = ?", SqlAssignments::assignment, id);
    }

    @Override
    public List<Assignment> of(long schoolClass) {
        return database.list(
                "SELECT * FROM assignment WHERE class = ? ORDER BY due DESC, id DESC",
                SqlAssignments::assignment,
                schoolClass);
    }

    @Override
    public List<Assignment> on(long set) {
        return database.list("SELECT * FROM assignment WHERE question_set = ?", SqlAssignments::assignment, set);
    }

    @Override
    public List<Assignment> drawnAlike(Assignment test) {
        return database.list(
                "SELECT * FROM assignment WHERE seed = ? AND target = 'TEST' AND game = ? AND mode = ? AND question_set IS ? AND id <> ?",
                SqlAssignments::assignment,
                test.seed(),
                test.game(),
                test.mode(),
                Ids.orNull(test.set()),
                test.id());
    }

    @Override
    public List<Assignment> dueFrom(long schoolClass, LocalDate day) {
        return database.list(
                "SELECT * FROM assignment WHERE class = ? AND due >= ? ORDER BY due DESC, id DESC",
                SqlAssignments::assignment,
                schoolClass,
                day.toString());
    }

    @Override
    public Optional<Assignment> find(Pupil pupil, long id) {
        return of(pupil, "id = ?3", id).stream().findFirst();
    }

    @Override
    public List<Assignment> current(Pupil pupil, LocalDate day) {
        return of(pupil, "(coalesce(closed, due) >= ?3 OR (closed IS NULL AND target = 'TEST'))", day.toString());
    }

    @Override
    public List<Assignment> elsewhere(Pupil pupil, LocalDate due) {
        // Work is done within a year of being due, so not all of a pupil's years need be read.
        return database.list("""
        SELECT * FROM assignment WHERE class <> ?2 AND id IN (
          SELECT CAST(occasion AS INTEGER) FROM seat INDEXED BY seat_by_day CROSS JOIN match ON id = match
                    WHERE player = ?1 AND match_day >= ?3 AND origin = 'ASSIGNMENT'
          UNION SELECT assignment FROM sitting WHERE player = ?1 UNION SELECT assignment FROM assignee WHERE player = ?1 AND NOT left_early)""", SqlAssignments::assignment, pupil.id(), pupil.schoolClass(), due.toEpochDay() - 366);
    }

    @Override
    public List<Assignment> withoutPaper() {
        return database.list(
                "SELECT * FROM assignment WHERE target = 'TEST' AND closed IS NULL AND id NOT IN (SELECT assignment FROM paper)",
                SqlAssignments::assignment);
    }

    @Override
    public Language language(Assignment assignment) {
        return database.text("""
                        SELECT language FROM (
                          SELECT match, 1 AS own FROM sitting WHERE assignment = ?
                          UNION ALL SELECT match, 0 FROM player CROSS JOIN seat ON player = id WHERE class = ?)
                        CROSS JOIN match ON id = match WHERE language <> ''
                        GROUP BY language ORDER BY sum(own) DESC, count(*) DESC LIMIT 1""", assignment.id(), assignment.schoolClass())
                .flatMap(Language::of)
                .orElse(Language.ROOT);
    }

    @Override
    public Map<Long, List<String>> assignees(Assignment assignment) {
        Map<Long, List<String>> assignees = new HashMap<>();
        database.each(
                "SELECT player, value, key FROM assignee LEFT JOIN json_each(focus) WHERE assignment = ?1 UNION ALL SELECT player, NULL, NULL FROM audience WHERE assignment = ?1 ORDER BY 1, 3",
                row -> Map.entry(
                        row.getLong(1), Stream.ofNullable(row.getString(2)).toList()),
                skill -> assignees
                        .computeIfAbsent(skill.getKey(), any -> new ArrayList<>())
                        .addAll(skill.getValue()),
                assignment.id());
        return assignees;
    }

    @Override
    public List<Long> leftEarly(Assignment assignment) {
        return database.list(
                "SELECT player FROM assignee WHERE assignment = ? AND left_early",
                row -> row.getLong(1),
                assignment.id());
    }

    @Override
    public Map<String, OptionValue> options(Assignment assignment) {
        return settings.get(assignment.id());
    }

    @Override
    public void setOptions(Assignment assignment, Map<String, OptionValue> options) {
        settings.replace(assignment.id(), options);
    }

    /** A puzzle has no mark: it asks no skill, and ends on a count of something other than its guesses. */
    @Override
    public Map<Long, Work> work(Assignment assignment, LocalDate by) {
        return database.map(
                """
                SELECT pupil, count(*), sum(done), max(score) FILTER (WHERE done), sum(busy), sum(marked * first_right), sum(marked * asked),
                  max(id) FILTER (WHERE state = 'OPEN') AS open, max(withheld)
                FROM (
                  SELECT coalesce(sitting.player, seat.player) AS pupil, id, state, score, first_right, asked, seat.player IS NULL AS withheld,
                    iif(sitting.match IS NULL AND outcome GLOB '* out of *' AND outcome <> first_right || ' out of ' || asked,
                      EXISTS (SELECT 1 FROM attempt WHERE attempt.match = id AND skill IS NOT NULL), 1) AS marked,
                    busy - iif(carried, (SELECT total(min(millis, ?4 * (1 + hints))) FROM dated_attempt AS later
                      WHERE later.match = id AND later.seat = seat.seat AND day > ?3), 0) AS busy,
                    state = 'FINISHED' AND ((ended / 1000 + zone_seconds + end_shift) / 86400 <= ?3 OR (%s)) AND %s AS done
                  FROM match CROSS JOIN seat ON seat.match = id LEFT JOIN sitting ON sitting.match = id
                  WHERE origin = ?1 AND occasion <> '' AND occasion = ?2 AND counts IS NOT 0 AND match_day <= ?3)
                GROUP BY pupil""".formatted(ONLY_RAN_OUT_LATER, SqlHistory.PLAYED),
                row -> Map.entry(
                        row.getLong(1),
                        new Work(
                                row.getInt(2),
                                row.getInt(3),
                                row.getInt(4),
                                Duration.ofMillis(row.getLong(5)),
                                Mark.of(row.getInt(6), row.getInt(7)),
                                Ids.read(row, "open"),
                                row.getBoolean(9))),
                assignment.origin().stored().kind(),
                assignment.origin().stored().occasion(),
                by.toEpochDay(),
                StoredJournal.LONGEST_MOVE);
    }

    @Override
    public List<String> failures(Assignment assignment) {
        return database.texts(
                """
                SELECT DISTINCT json ->> '$.ending.failure' FROM match CROSS JOIN ending ON ending.match = id
                WHERE state = 'FAILED' AND id IN (
                  SELECT max(id) FROM match CROSS JOIN seat ON seat.match = id
                  WHERE origin = ? AND occasion <> '' AND occasion = ? GROUP BY player)""",
                assignment.origin().stored().kind(),
                assignment.origin().stored().occasion());
    }

    @Override
    public void change(Assignment assignment, String title, LocalDate due, Optional<LocalDate> closed) {
        database.update(
                "UPDATE assignment SET title = ?1, due = ?2, closed = ?3, settled = settled AND (due >= ?2 OR ?3 IS NOT NULL) WHERE id = ?4",
                title,
                due.toString(),
                closed.map(LocalDate::toString).orElse(null),
                assignment.id());
    }

    @Override
    public void excuseFromCopies(Assignment test, Pupil pupil) {
        // The view audience has the same rule for those who are not written down.
        database.update("""
                DELETE FROM assignee WHERE player = ?2 AND focus = ?3 AND assignment IN (
                  SELECT twin.id FROM assignment AS own JOIN assignment AS twin USING (seed, target)
                  WHERE own.id = ?1 AND (twin.class, twin.grouping) <> (own.class, own.grouping)
                    AND abs(julianday(twin.due) - julianday(own.due)) <= 31
                  EXCEPT SELECT assignment FROM sitting WHERE player = ?2)""", test.id(), pupil.id(), NOT_CHOSEN);
    }

    @Override
    public void unsettle(Assignment assignment) {
        database.write(() -> {
            database.update("DELETE FROM assignee WHERE assignment = ? AND focus = ?", assignment.id(), NOT_CHOSEN);
            database.update("UPDATE assignment SET settled = 0 WHERE id = ?", assignment.id());
        });
    }

    @Override
    public void setStart(Assignment assignment, Optional<LocalDate> starts) {
        database.update(
                "UPDATE assignment SET starts = ? WHERE id = ?",
                starts.map(LocalDate::toString).orElse(null),
                assignment.id());
    }

    @Override
    public void delete(Assignment assignment) {
        database.write(() -> {
            database.update("DELETE FROM assignment WHERE id = ?", assignment.id());
            new StoredFiles(database).dropUnused();
        });
    }

    private List<Assignment> of(Pupil pupil, String condition, Object value) {
        return database.list(
                """
                SELECT * FROM assignment WHERE %1$s AND class = ?1
                  AND (EXISTS (SELECT 1 FROM assignee WHERE assignment = id AND player = ?2)
                  OR EXISTS (SELECT 1 FROM audience WHERE assignment = id AND player = ?2)
                  OR (grouping <> '' AND EXISTS (SELECT 1 FROM match CROSS JOIN seat ON seat.match = match.id
                    WHERE origin = 'ASSIGNMENT' AND occasion <> '' AND occasion = CAST(assignment.id AS TEXT) AND player = ?2)))
                UNION SELECT * FROM assignment WHERE %1$s AND id IN (SELECT assignment FROM sitting WHERE player = ?2)
                ORDER BY due DESC, id DESC""".formatted(condition), SqlAssignments::assignment, pupil.schoolClass(), pupil.id(), value);
    }

    private static Assignment assignment(ResultSet row) throws SQLException {
        return new Assignment(
                row.getLong("id"),
                row.getLong("class"),
                row.getString("title"),
                row.getString("game"),
                row.getString("mode"),
                ScoringChoice.of(row.getString("scoring")),
                Ids.read(row, "question_set"),
                new Target(Target.Kind.valueOf(row.getString("target")), row.getInt("amount")),
                LocalDate.parse(row.getString("due")),
                row.getLong("seed"),
                row.getBoolean("everyone"),
                row.getString("grouping"),
                Optional.ofNullable(row.getString("starts")).map(LocalDate::parse),
                Optional.ofNullable(row.getString("closed")).map(LocalDate::parse));
    }
}
