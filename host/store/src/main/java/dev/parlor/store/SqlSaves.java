package dev.parlor.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import dev.parlor.api.data.Block;
import dev.parlor.core.history.MatchState;
import dev.parlor.core.play.Pace;
import dev.parlor.core.play.SaveStore;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.rules.Origin;
import dev.parlor.core.view.LastView;
import dev.parlor.engine.codec.Codec;
import dev.parlor.engine.match.Journal;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.Result;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.skill.Recall;
import dev.parlor.wording.Language;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

final class SqlSaves implements SaveStore {

    private final Database database;

    private final StoredFiles files;
    private final StoredOptions settings;
    private final Supplier<Codec> endings;

    SqlSaves(Database database) {
        this.database = database;
        this.files = new StoredFiles(database);
        this.settings = new StoredOptions(database, "setting", "match");
        this.endings = Suppliers.memoize(files::codec);
    }

    @Override
    public long begin(
            Journal journal, String title, Language language, Origin origin, List<Pupil> players, OffsetDateTime at) {
        Setup setup = journal.setup();

        long id = database.insert(
                """
                        INSERT INTO match (game, title, revision, mode, scoring, seed, seed_given, seed_played, origin, occasion,
                          zone_seconds, started, language)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
                journal.game(),
                title,
                journal.revision(),
                journal.mode(),
                setup.scoring().id(),
                setup.seed(),
                setup.seedGiven(),
                setup.seed(),
                origin.stored().kind(),
                origin.stored().occasion(),
                at.getOffset().getTotalSeconds(),
                at.toInstant().toEpochMilli(),
                language.tag());
        for (int seat = 0; seat < setup.players().size(); seat++) {
            String name = setup.players().get(seat);
            Long player = seat < players.size() ? new SqlPlayers(database).idOf(players.get(seat)) : null;
            database.update("INSERT INTO seat (match, seat, player, name) VALUES (?, ?, ?, ?)", id, seat, player, name);
        }
        settings.put(id, journal.options());
        return id;
    }

    @Override
    public void append(long id, Entry entry) {
        new StoredJournal(database).append(id, entry);
        if (entry.step().question() == null) {
            end(database, id, entry.step().finished() ? MatchState.FINISHED : MatchState.FAILED, entry.at());
        }
    }

    @Override
    public void close(long id, Instant at) {
        database.update("UPDATE match SET state = 'FAILED', ended = ? WHERE id = ?", at.toEpochMilli(), id);
    }

    @Override
    public boolean discard(long id, Instant at) {
        return database.update(
                        "UPDATE match SET state = 'DISCARDED', ended = ? WHERE id = ? AND state = 'OPEN'",
                        at.toEpochMilli(),
                        id)
                > 0;
    }

    @Override
    public void setPace(long id, Pace pace) {
        database.update(
                "UPDATE match SET extra_time = ?, untimed = ? WHERE id = ?", pace.extraTime(), pace.untimed(), id);
    }

    @Override
    public void setJar(long id, String hash) {
        database.update("UPDATE match SET jar = ? WHERE id = ?", hash, id);
    }

    @Override
    public void setServed(long id, boolean served) {
        database.update("UPDATE match SET served = ?2 WHERE id = ?1 AND served <> ?2", id, served);
    }

    @Override
    public void keepClocks(long id, boolean paused, Map<Integer, Duration> since) {
        database.update("UPDATE match SET paused = ?2 WHERE id = ?1 AND paused <> ?2", id, paused);
        database.update("DELETE FROM prompt_clock WHERE match = ?", id);
        since.forEach((prompt, time) -> database.update(
                "INSERT INTO prompt_clock SELECT id, ?, ? FROM match WHERE id = ?", prompt, time.toMillis(), id));
    }

    @Override
    public void finish(long id, Result result, Optional<String> code) {
        database.update(
                "UPDATE match SET seed_played = ?, code = ? WHERE id = ?", result.seed(), code.orElse(null), id);
        for (int seat = 0; seat < result.standings().size(); seat++) {
            database.update(
                    "UPDATE seat SET outcome = ?, share = ? WHERE match = ? AND seat = ?",
                    result.standings().get(seat).outcome(),
                    String.join("\n", result.standings().get(seat).share()),
                    id,
                    seat);
        }
    }

    @Override
    public void addRecall(long id, List<Recall> seats) {
        new StoredRecall(database).put(id, seats);
    }

    @Override
    public void addLastView(long id, int seat, LastView view) {
        database.update(
                "INSERT INTO ending VALUES (?, ?, ?)",
                id,
                seat,
                new String(endings.get().write(view), UTF_8));
        for (Block block : view.panel()) {
            if (block instanceof Block.Image image) {
                String hash = files.keep(image.picture().hash(), image.picture()::bytes);
                database.update("INSERT OR IGNORE INTO ending_picture VALUES (?, ?)", id, hash);
            }
        }
    }

    @Override
    public Optional<LastView> lastView(long id, int seat) {
        return database.first(
                "SELECT json FROM ending WHERE match = ? AND seat = ?", row -> lastView(row.getBytes(1)), id, seat);
    }

    @Override
    public boolean isCorrected(long id, int seat) {
        return database.number("SELECT 1 FROM attempt WHERE match = ? AND seat = ? AND overruled", id, seat)
                .isPresent();
    }

    @Override
    public Optional<Save> unfinished(long id) {
        return database.first(
                "SELECT * FROM match WHERE id = ? AND state = 'OPEN' AND origin <> 'TEST'",
                row -> new StoredJournal(database).save(id, row),
                id);
    }

    @Override
    public List<Begun> allUnfinished() {
        return database.list(
                "SELECT id, game, mode, revision, jar FROM match WHERE state = 'OPEN' AND origin <> 'TEST'",
                row -> new Begun(row.getLong(1), row.getString(2), row.getString(3), row.getInt(4), row.getString(5)));
    }

    @Override
    public Optional<String> firstJar(Origin origin) {
        return database.text(
                "SELECT jar FROM match WHERE origin = ? AND occasion <> '' AND occasion = ? ORDER BY id LIMIT 1",
                origin.stored().kind(),
                origin.stored().occasion());
    }

    @Override
    public List<String> jarsOfRooms() {
        return database.texts("""
            SELECT DISTINCT jar FROM room CROSS JOIN match ON origin = 'ROOM' AND occasion <> '' AND occasion = CAST(room.id AS TEXT)
            WHERE room.state = 'STARTED'""");
    }

    @Override
    public Choices choices(long id) {
        return database.text("SELECT scoring FROM match WHERE id = ?", id)
                .map(scoring -> new Choices(settings.get(id), ScoringChoice.of(scoring)))
                .orElse(Choices.NONE);
    }

    @Override
    public Language language(long id) {
        return database.text("SELECT language FROM match WHERE id = ?", id)
                .flatMap(Language::of)
                .orElse(Language.ROOT);
    }

    @Override
    public Optional<Long> lastOwnMatch(Pupil player, String game, String mode) {
        return database.number("""
            SELECT id FROM seat CROSS JOIN match ON seat.match = id
            WHERE player = ? AND game = ? AND mode = ? AND origin = 'FRESH'
              AND NOT EXISTS (SELECT 1 FROM setting WHERE setting.match = id AND file IS NOT NULL)
            ORDER BY seat.match DESC LIMIT 1""", player.id(), game, mode);
    }

    @Override
    public Optional<OptionValue> file(String hashStart) {
        return database.first("""
            SELECT text, file FROM setting CROSS JOIN match ON match = id
            WHERE file >= ?1 AND file < ?1 || 'g' AND origin NOT IN ('SET', 'ASSIGNMENT', 'TEST') LIMIT 1""", row -> StoredOptions.file(database, row.getString(1), row.getString(2)), hashStart);
    }

    static void end(Database database, long id, MatchState state, OffsetDateTime at) {
        database.update(
                "UPDATE match SET state = ?, ended = ?, end_shift = ? - zone_seconds WHERE id = ?",
                state,
                at.toInstant().toEpochMilli(),
                at.getOffset().getTotalSeconds(),
                id);
    }

    private LastView lastView(byte[] json) throws SQLException {
        try {
            return endings.get().read(json, LastView.class);
        } catch (IOException e) {
            throw new SQLException("an ending cannot be read", e);
        }
    }
}
