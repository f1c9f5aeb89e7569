package dev.parlor.store;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.api.Answer;
import dev.parlor.api.Attempt;
import dev.parlor.api.Skill;
import dev.parlor.api.Text;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.ProgressStore;
import dev.parlor.core.progress.SkillRecord;
import dev.parlor.engine.skill.Fsrs;
import dev.parlor.engine.skill.Grade;
import dev.parlor.engine.skill.Memory;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

record SqlProgress(Database database) implements ProgressStore {

    private static final String SEATED =
            "SELECT player, game FROM seat JOIN match ON match = id WHERE match = ?1 AND seat = ?2 AND player IS NOT"
                    + " NULL";

    static final String TOTALS = """
        SELECT match_game, sum(asked), sum(first_right) FROM (
          SELECT match_game, sum(asked) AS asked, sum(first_right) AS first_right FROM seat INDEXED BY seat_totals
          WHERE player = ?1 AND NOT ongoing GROUP BY match_game
          UNION ALL SELECT match_game, asked, first_right FROM seat INDEXED BY seat_ongoing WHERE player = ?1 AND ongoing)
        WHERE asked > 0 GROUP BY match_game ORDER BY match_game""";

    static final String LATEST_ANSWERS = """
        SELECT result = 'right', millis FROM seat INDEXED BY seat_by_game CROSS JOIN attempt USING (match, seat)
        WHERE player = ? AND match_game = ? AND result <> 'hint' ORDER BY seat.match DESC, number DESC LIMIT ?""";

    /** What Memory.level calls so. */
    static final String FLUENT = "last_grade IN ('GOOD', 'EASY') AND grade_before <> 'AGAIN'";

    @Override
    public Optional<Age> age(Pupil player) {
        return database.first(
                "SELECT age, age_asked FROM player WHERE id = ? AND age_asked IS NOT NULL",
                row -> new Age(row.getInt(1), LocalDate.parse(row.getString(2))),
                player.id());
    }

    @Override
    public void setAge(Pupil player, Age age) {
        database.update(
                "UPDATE player SET age = ?, age_asked = ? WHERE id = ?",
                age.years(),
                age.asked().toString(),
                player.id());
    }

    @Override
    public List<Totals> totals(Pupil player) {
        return database.list(TOTALS, row -> new Totals(row.getString(1), row.getLong(2), row.getLong(3)), player.id());
    }

    @Override
    public List<Answer> latestAnswers(Pupil player, String game, int limit) {
        return database.list(
                LATEST_ANSWERS, row -> new Answer(row.getBoolean(1), row.getLong(2)), player.id(), game, limit);
    }

    @Override
    public List<SkillRecord> skills(Pupil player, String game) {
        return database.list(
                "SELECT * FROM memory WHERE player = ? AND game = ? ORDER BY skill",
                SqlProgress::skillRecord,
                player.id(),
                game);
    }

    @Override
    public String bookmark(Pupil player, String game) {
        return database.text("SELECT place FROM bookmark WHERE player = ? AND game = ?", player.id(), game)
                .orElse("");
    }

    @Override
    public Optional<Memory> memory(long match, int seat, String skill) {
        return database.first(
                "SELECT * FROM memory WHERE (player, game) = (" + SEATED + ") AND skill = ?3",
                SqlProgress::memory,
                match,
                seat,
                skill);
    }

    @Override
    public void review(long match, int seat, Attempt attempt, Memory after) {
        Skill skill = attempt.skill().orElseThrow();
        database.update(
                "INSERT INTO memory SELECT player, game, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, 1, ?14, ?15,"
                        + " ?16, ?1, ?11 FROM ("
                        + SEATED + ") WHERE true\n"
                        + """
                        ON CONFLICT DO UPDATE SET label = ?4, grid_row = ?5, grid_column = ?6, grid_rows = ?7, grid_columns = ?8,
                          stability = ?9, difficulty = ?10, reviewed = ?11, last_grade = ?12, grade_before = ?13,
                          attempts = attempts + 1, rights = rights + ?14, millis = millis + ?15, shown_label = ?16, match = ?1,
                            since = iif(last_grade IN ('GOOD', 'EASY') AND grade_before <> 'AGAIN', since, ?11)""",
                match,
                seat,
                skill.key(),
                skill.label(),
                skill.row(),
                skill.column(),
                skill.rows(),
                skill.columns(),
                after.state().stability(),
                after.state().difficulty(),
                after.reviewed().toEpochMilli(),
                after.last(),
                after.before(),
                attempt.isRight(),
                attempt.time().toMillis(),
                skill.shownLabel().toString());
        if (!attempt.isRight()) {
            new WithdrawnFacts(database).missed(match, attempt.expected());
        }
    }

    static SkillRecord skillRecord(ResultSet row) throws SQLException {
        return new SkillRecord(
                skill(row), memory(row), row.getInt("attempts"), row.getInt("rights"), row.getLong("millis"));
    }

    static Skill skill(ResultSet row) throws SQLException {
        Skill skill = Skill.of(row.getString("skill"), row.getString("label"))
                .shownAs(Text.literal(requireNonNullElse(row.getString("shown_label"), row.getString("label"))));
        return row.getInt("grid_row") == 0
                ? skill
                : skill.inGrid(
                        row.getInt("grid_row"),
                        row.getInt("grid_column"),
                        row.getInt("grid_rows"),
                        row.getInt("grid_columns"));
    }

    private static Memory memory(ResultSet row) throws SQLException {
        return new Memory(
                new Fsrs(row.getDouble("stability"), row.getDouble("difficulty")),
                Instant.ofEpochMilli(row.getLong("reviewed")),
                Grade.valueOf(row.getString("last_grade")),
                Grade.valueOf(row.getString("grade_before")));
    }
}
