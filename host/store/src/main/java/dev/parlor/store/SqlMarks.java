package dev.parlor.store;

import dev.parlor.api.Mark;
import dev.parlor.api.Skill;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.progress.SkillRecord;
import dev.parlor.school.marks.Dates;
import dev.parlor.school.marks.MarkStore;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

record SqlMarks(Database database) implements MarkStore {
    /** A pupil's seats at the matches that were played within one of the days ?1 to ?2. Their sums are kept. */
    private static final String IN_DATES =
            "SELECT * FROM seat INDEXED BY seat_by_day WHERE match_day BETWEEN ?1 AND ?2 AND player = ?3 AND NOT carried";

    /** Their answers in those days at the other matches. A try that was set aside has none that count. */
    private static final String CARRIED = """
            FROM seat INDEXED BY seat_carried CROSS JOIN dated_attempt USING (match, seat)
            WHERE player = ?3 AND carried AND match_day <= ?2 AND asked > 0 AND day BETWEEN ?1 AND ?2 AND result <> 'hint'""";

    @Override
    public Effort effort(Pupil pupil, Dates dates) {
        return database.first(
                        """
                        SELECT count(*), sum(answers), ceil(((SELECT total(busy) FROM (%s)) + (SELECT total(1.0 * busy / answers) %s)) / 60000)
                        FROM effort WHERE player = ?3 AND day BETWEEN ?4 AND ?5 AND answers > 0""".formatted(IN_DATES, CARRIED),
                        row -> new Effort(row.getInt(1), row.getInt(2), row.getInt(3)),
                        dates.from().toEpochDay(),
                        dates.to().toEpochDay(),
                        pupil.id(),
                        dates.from().toString(),
                        dates.to().toString())
                .orElseThrow();
    }

    @Override
    public List<Pupil> busiest(long schoolClass, Dates dates, int most) {
        return database.list(
                """
                SELECT * FROM (
                    SELECT * FROM player WHERE class = ?
                    ORDER BY (SELECT sum(answers) FROM effort WHERE player = id AND day BETWEEN ? AND ?) DESC, id LIMIT ?)
                ORDER BY name""",
                SqlPlayers::pupil,
                schoolClass,
                dates.from().toString(),
                dates.to().toString(),
                most);
    }

    @Override
    public List<String> levels(Pupil pupil, String game, Dates dates) {
        return database.texts("""
            SELECT level FROM milestone WHERE player = ?3 AND game = ?4 AND day <= ?2
                AND rowid >= (SELECT coalesce(max(rowid), 0) FROM milestone WHERE player = ?3 AND game = ?4 AND day < ?1)
            ORDER BY rowid""", dates.from().toEpochDay(), dates.to().toEpochDay(), pupil.id(), game);
    }

    @Override
    public List<String> learned(Pupil pupil, Dates dates, ZoneId zone) {
        return database.texts(
                "SELECT coalesce(shown_label, label) FROM memory WHERE player = ?3 AND since / 1000 BETWEEN ?1 AND ?2 AND "
                        + SqlProgress.FLUENT + " ORDER BY since DESC",
                dates.from().atStartOfDay(zone).toEpochSecond(),
                dates.to().atTime(LocalTime.MAX).atZone(zone).toEpochSecond(),
                pupil.id());
    }

    @Override
    public List<String> games(long schoolClass) {
        return database.texts(
                "SELECT DISTINCT game FROM player CROSS JOIN memory ON player = id WHERE class = ? ORDER BY game",
                schoolClass);
    }

    @Override
    public Map<String, Skill> skills(long schoolClass, String game) {
        return database.map(
                "SELECT DISTINCT skill, label, shown_label, grid_row, grid_column, grid_rows, grid_columns FROM player"
                        + " CROSS JOIN memory ON player = id WHERE class = ? AND game = ?",
                row -> Map.entry(row.getString("skill"), SqlProgress.skill(row)),
                schoolClass,
                game);
    }

    @Override
    public Map<String, Mark> bySkill(Pupil pupil, String game, Dates dates) {
        return database.map(
                """
                SELECT skill, count(*), sum(result = 'right') FROM (
                  SELECT skill, result, retry FROM (%s) CROSS JOIN attempt USING (match, seat)
                  WHERE match_game = ?4 AND result <> 'hint' AND asked > 0
                  UNION ALL SELECT skill, result, retry %s AND match_game = ?4)
                WHERE skill IS NOT NULL AND NOT retry GROUP BY skill""".formatted(IN_DATES, CARRIED),
                row -> Map.entry(row.getString(1), Mark.of(row.getInt(3), row.getInt(2))),
                dates.from().toEpochDay(),
                dates.to().toEpochDay(),
                pupil.id(),
                game);
    }

    @Override
    public List<Played> played(Pupil pupil, Dates dates) {
        return database.list(
                """
                SELECT match_game, count(*), sum(asked), sum(first_right) FROM (
                  SELECT match_game, asked, first_right FROM (%s) WHERE asked > 0
                  UNION ALL SELECT match_game, count(*), sum(result = 'right') %s AND NOT retry GROUP BY match)
                GROUP BY match_game ORDER BY 3 DESC""".formatted(IN_DATES, CARRIED),
                row -> new Played(row.getString(1), row.getInt(2), Mark.of(row.getInt(4), row.getInt(3))),
                dates.from().toEpochDay(),
                dates.to().toEpochDay(),
                pupil.id());
    }

    @Override
    public Map<String, List<SkillRecord>> grids(Pupil pupil) {
        Map<String, List<SkillRecord>> grids = new TreeMap<>();
        database.each(
                "SELECT * FROM memory WHERE player = ? AND grid_row > 0",
                row -> Map.entry(row.getString("game"), SqlProgress.skillRecord(row)),
                met -> grids.computeIfAbsent(met.getKey(), any -> new ArrayList<>())
                        .add(met.getValue()),
                pupil.id());
        return grids;
    }

    @Override
    public List<Shaky> shaky(Pupil pupil, int most) {
        return database.list(
                "SELECT * FROM memory WHERE player = ? AND 'AGAIN' IN (last_grade, grade_before) ORDER BY attempts - 2"
                        + " * rights DESC, reviewed DESC LIMIT ?",
                row -> new Shaky(row.getString("game"), SqlProgress.skillRecord(row), Ids.read(row, "match")),
                pupil.id(),
                most);
    }
}
