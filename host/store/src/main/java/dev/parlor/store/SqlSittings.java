package dev.parlor.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import dev.parlor.api.Attempt;
import dev.parlor.api.Skill;
import dev.parlor.api.data.Block;
import dev.parlor.core.history.MatchState;
import dev.parlor.core.play.Pace;
import dev.parlor.engine.codec.Codec;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.text.SafeText;
import dev.parlor.school.paper.Paper;
import dev.parlor.school.sitting.Sitting;
import dev.parlor.school.sitting.SittingStore;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

final class SqlSittings implements SittingStore {
    private final Database database;
    private final StoredFiles files;
    private final Supplier<Codec> papers;

    SqlSittings(Database database) {
        this.database = database;
        this.files = new StoredFiles(database);
        this.papers = Suppliers.memoize(files::codec);
    }

    @Override
    public void putPaper(long test, Paper paper) {
        database.update(
                "INSERT INTO paper VALUES (?1, ?2) ON CONFLICT DO UPDATE SET json = ?2",
                test,
                new String(papers.get().write(paper), UTF_8));
        paper.items().stream()
                .flatMap(item -> item.panel().all(Block.Image.class))
                .map(Block.Image::picture)
                .forEach(picture -> database.update(
                        "INSERT OR IGNORE INTO paper_picture VALUES (?, ?)",
                        test,
                        files.keep(picture.hash(), picture::bytes)));
    }

    @Override
    public Optional<Paper> paper(long test) {
        return database.first("SELECT json FROM paper WHERE assignment = ?", row -> paper(row.getBytes(1)), test);
    }

    @Override
    public void put(Sitting sitting) {
        database.update(
                "INSERT INTO sitting VALUES (?1, ?2, ?3, 1, ?4, ?5, ?6, ?7, 0) ON CONFLICT DO UPDATE SET place = ?4, ready = ?5, shown = ?6, due = ?7",
                sitting.match(),
                sitting.test(),
                sitting.pupil(),
                sitting.place(),
                sitting.ready().toMillis(),
                sitting.shown().map(Duration::toMillis).orElse(null),
                sitting.due().map(Duration::toMillis).orElse(null));
    }

    @Override
    public Optional<Sitting> running(long pupil) {
        return database.first(
                "SELECT * FROM sitting WHERE player = ? AND place >= 0 ORDER BY match", SqlSittings::sitting, pupil);
    }

    @Override
    public List<Sitting> runningAt(long test) {
        return database.list("SELECT * FROM sitting WHERE assignment = ? AND place >= 0", SqlSittings::sitting, test);
    }

    @Override
    public void answer(Sitting sitting, Attempt attempt, String shownQuestion, OffsetDateTime at) {
        int points = attempt.isRight() ? 1 : 0;
        long before = database.number("SELECT score FROM seat WHERE match = ?", sitting.match())
                .orElseThrow();
        new StoredAttempts(database, Pace.USUAL)
                .add(sitting.match(), new Event.Scored(0, attempt, shownQuestion, points, (int) before + points), at);
        database.update(
                "UPDATE seat SET busy = busy + ? WHERE match = ?",
                Math.min(attempt.time().toMillis(), StoredJournal.LONGEST_MOVE),
                sitting.match());
        database.update(
                "INSERT INTO transcript SELECT ?1, 0, coalesce(max(step) + 1, 0), ?2, NULL FROM transcript WHERE match = ?1",
                sitting.match(),
                SafeText.line(attempt.question() + " " + attempt.reply()) + "\n");
    }

    @Override
    public void handIn(Sitting sitting, OffsetDateTime at) {
        database.update("UPDATE sitting SET place = NULL WHERE match = ?", sitting.match());
        SqlSaves.end(database, sitting.match(), MatchState.FINISHED, at);
        database.update(
                "UPDATE seat SET outcome = first_right || ' out of ' || asked WHERE match = ?", sitting.match());
    }

    @Override
    public List<Given> given(long test) {
        return database.list(
                """
                SELECT match, number, row_number() OVER (PARTITION BY match ORDER BY number) - 1,
                  question, expected, reply, result = 'right', overruled, millis
                FROM sitting JOIN attempt USING (match) WHERE assignment = ? AND result <> 'hint'""",
                row -> new Given(
                        row.getLong(1),
                        row.getInt(2),
                        row.getInt(3),
                        row.getString(4),
                        row.getString(5),
                        row.getString(6),
                        row.getBoolean(7),
                        row.getBoolean(8),
                        row.getLong(9)),
                test);
    }

    @Override
    public void remark(Given given, Paper.Item item, boolean byKey) {
        boolean keepsSkill = item.entry().flatMap(Paper.Entry::skill).isPresent();
        boolean right = byKey || given.overruled();
        Optional<StoredMemory> memory = StoredMemory.of(database, given.match(), given.number());
        database.update("""
                UPDATE attempt SET expected = ?3, result = iif(?4, 'right', 'wrong'), points = iif(?4 = (result = 'right'), points, ?4),
                  overruled = overruled AND NOT ?5, skill = iif(?6, skill, NULL)
                WHERE match = ?1 AND number = ?2""", given.match(), given.number(), item.answer(), right, byKey, keepsSkill);
        addUp(given.match());
        memory.ifPresent(its -> {
            its.add(
                    keepsSkill ? 0 : -1,
                    (keepsSkill && right ? 1 : 0) - (given.right() ? 1 : 0),
                    keepsSkill ? 0 : -given.millis());
            its.rebuild();
        });
    }

    @Override
    public OffsetDateTime lastAnswered(Sitting sitting) {
        return database.first(
                        "SELECT coalesce(max(at), started), zone_seconds + coalesce(zone_shift, 0) FROM match LEFT JOIN attempt ON match = id WHERE id = ?",
                        row -> Instant.ofEpochMilli(row.getLong(1)).atOffset(ZoneOffset.ofTotalSeconds(row.getInt(2))),
                        sitting.match())
                .orElseThrow();
    }

    @Override
    public void setAside(long test, long pupil) {
        database.update(
                "UPDATE sitting SET taken_back = 1 WHERE assignment = ?1 AND player = ?2 AND EXISTS (SELECT 1 FROM seat WHERE match = sitting.match AND seat.player = ?2)",
                test,
                pupil);
        database.number("SELECT match FROM sitting WHERE assignment = ? AND player = ? AND counts", test, pupil)
                .ifPresent(this::setAside);
    }

    @Override
    public List<Long> handedInBy(long test, LocalDate day) {
        return database.list(
                "SELECT player FROM sitting JOIN match ON id = match WHERE assignment = ? AND (ended / 1000 + zone_seconds + end_shift) / 86400 <= ?",
                row -> row.getLong(1),
                test,
                day.toEpochDay());
    }

    @Override
    public void reinstate(long test) {
        for (long match : database.list("""
                SELECT max(match) FILTER (WHERE ended IS NOT NULL) AS latest FROM sitting JOIN match ON id = match
                WHERE assignment = ? GROUP BY player HAVING NOT max(counts) AND latest""", row -> row.getLong(1), test)) {
            count(match);
        }
    }

    @Override
    public List<Long> reinstateReleased(long test) {
        List<Long> matches = database.list("""
                SELECT max(match) FILTER (WHERE taken_back) AS latest FROM sitting JOIN seat USING (match)
                WHERE assignment = ? GROUP BY sitting.player HAVING count(seat.player) = 0 AND latest""", row -> row.getLong(1), test);
        matches.forEach(this::count);
        return matches;
    }

    private void count(long match) {
        database.update("UPDATE sitting SET counts = 1 WHERE match = ?", match);
        addUp(match);
    }

    /** Where one pupil has two tries at a test, the first that was handed in counts. */
    void keepOneEach(long pupil) {
        database.list("""
                SELECT match FROM (
                  SELECT match, row_number() OVER (PARTITION BY assignment ORDER BY state = 'OPEN', ended, match) AS rank
                  FROM sitting JOIN match ON id = match WHERE player = ? AND counts)
                WHERE rank > 1""", row -> row.getLong(1), pupil).forEach(this::setAside);
    }

    @Override
    public List<Long> withheld(long test) {
        return database.list(
                "SELECT match FROM sitting JOIN seat USING (match) WHERE assignment = ? AND counts AND place IS NULL AND seat.player IS NULL",
                row -> row.getLong(1),
                test);
    }

    @Override
    public void release(long match, Map<String, Skill> skills) {
        new SittingRelease(database, match).give(skills);
    }

    @Override
    public void withdraw(long test) {
        database.list(
                        "SELECT match FROM sitting JOIN seat USING (match) WHERE assignment = ? AND seat.player IS NOT NULL",
                        row -> row.getLong(1),
                        test)
                .forEach(match -> new SittingRelease(database, match).takeBack());
    }

    @Override
    public List<Begun> begun(long test) {
        return database.list(
                "SELECT id, sitting.player, answers, busy FROM sitting JOIN seat USING (match) JOIN match ON id = match WHERE assignment = ? AND counts AND state = 'OPEN'",
                row -> new Begun(row.getLong(1), row.getLong(2), row.getInt(3), Duration.ofMillis(row.getLong(4))),
                test);
    }

    /** A try that was set aside has no mark. */
    private void addUp(long match) {
        database.update("""
                UPDATE seat SET (score, rights, asked, first_right, outcome) = (
                  SELECT sum(points), sum(result = 'right'), counts * sum(NOT retry), counts * sum(result = 'right' AND NOT retry),
                    iif(outcome = '', '', sum(result = 'right' AND NOT retry) || ' out of ' || sum(NOT retry))
                  FROM attempt JOIN sitting USING (match) WHERE match = ?1 AND result <> 'hint')
                WHERE match = ?1 AND answers > 0""", match);
    }

    private void setAside(long match) {
        if (database.number("SELECT 1 FROM seat WHERE match = ? AND player IS NOT NULL", match)
                .isPresent()) {
            new SittingRelease(database, match).takeBack();
        }
        database.update("UPDATE sitting SET counts = 0, place = NULL WHERE match = ?", match);
        database.update("UPDATE seat SET asked = 0, first_right = 0 WHERE match = ?", match);
        database.update("UPDATE match SET state = 'FINISHED' WHERE id = ? AND state = 'OPEN'", match);
    }

    private Paper paper(byte[] json) throws SQLException {
        try {
            return papers.get().read(json, Paper.class);
        } catch (IOException e) {
            throw new SQLException("a paper cannot be read", e);
        }
    }

    private static Sitting sitting(ResultSet row) throws SQLException {
        return new Sitting(
                row.getLong("match"),
                row.getLong("assignment"),
                row.getLong("player"),
                row.getInt("place"),
                Duration.ofMillis(row.getLong("ready")),
                time(row, "shown"),
                time(row, "due"));
    }

    private static Optional<Duration> time(ResultSet row, String column) throws SQLException {
        return Ids.read(row, column).stream().mapToObj(Duration::ofMillis).findFirst();
    }
}
