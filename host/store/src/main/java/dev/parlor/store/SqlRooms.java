package dev.parlor.store;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.core.players.Pupil;
import dev.parlor.core.rooms.Member;
import dev.parlor.core.rooms.Room;
import dev.parlor.core.rooms.RoomStore;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.wording.Language;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

final class SqlRooms implements RoomStore {
    private static final String MEMBERS = """
            SELECT player.id, player.name, class,
              iif(class <> 0 AND count(*) OVER (PARTITION BY lower(player.name)) > 1, (SELECT ' (' || name || ')' FROM class WHERE id = player.class), '') AS apart,
              avatar, outfit, score, iif(removed, NULL, match.id) AS played, iif(removed, NULL, outcome) AS said,
              CASE WHEN removed THEN 'REMOVED' WHEN state IS NULL THEN 'WAITING' WHEN resigned THEN 'RESIGNED' WHEN state <> 'OPEN' THEN state WHEN ?2 THEN 'STOPPED'
                WHEN arrived OR EXISTS (SELECT 1 FROM move WHERE move.match = match.id) THEN 'PLAYING' ELSE 'ABSENT' END AS status,
              CASE WHEN state = 'FAILED' AND NOT removed
                THEN (SELECT json ->> '$.ending.failure' FROM ending WHERE ending.match = match.id) END AS failure
            FROM member JOIN player ON member.player = player.id
              LEFT JOIN match ON member.match = match.id
              LEFT JOIN seat ON seat.match = match.id
                AND seat.seat = (SELECT max(seat) FROM seat AS own WHERE own.match = match.id AND own.player = player.id)
            WHERE room = ?1""";

    private final Database database;
    private final StoredOptions settings;

    SqlRooms(Database database) {
        this.database = database;
        this.settings = new StoredOptions(database, "room_setting", "room");
    }

    @Override
    public Room open(
            String code,
            PreparedMode prepared,
            ScoringChoice scoring,
            long seed,
            Optional<Pupil> pupil,
            Room.Label label) {
        InstalledGame game = prepared.game();
        Long opener = pupil.map(Pupil::id).orElse(null);
        return database.run(() -> {
            long id = database.insert(
                    "INSERT INTO room VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, 'WAITING', 0, ?, NULL, NULL, ?, ?, ?, ?,"
                            + " ?, 0, 0) RETURNING id",
                    code,
                    game.id(),
                    game.title(label.language()),
                    prepared.mode().id(),
                    prepared.mode().seats(),
                    scoring.id(),
                    seed,
                    opener,
                    prepared.mode().mostSeats(),
                    label.name(),
                    label.day().map(LocalDate::toString).orElse(null),
                    label.ranked(),
                    Ids.orNull(label.set()),
                    label.language().tag());
            settings.put(id, prepared.options());
            database.update("UPDATE room SET first = id WHERE id = ?", id);
            return find(id).orElseThrow();
        });
    }

    @Override
    public Room openNext(
            Room played,
            PreparedMode prepared,
            ScoringChoice scoring,
            long seed,
            Optional<Pupil> leader,
            Room.Label label) {
        return database.run(() -> {
            // No two rows may have one code, and nobody can type this one.
            long id = open(played.code() + "/" + played.id(), prepared, scoring, seed, leader, label)
                    .id();
            database.update(
                    "UPDATE room SET (first, locked, shares_devices) = (SELECT first, locked, shares_devices FROM room"
                            + " WHERE id = ?) WHERE id = ?",
                    played.id(),
                    id);
            database.update(
                    "INSERT INTO member (room, player, removed) SELECT ?, player, 1 FROM member WHERE room = ? AND"
                            + " removed",
                    id,
                    played.id());
            leadOn(played, id);
            return find(id).orElseThrow();
        });
    }

    @Override
    public List<Room> games(Room room) {
        return database.list("SELECT * FROM room WHERE first = ? ORDER BY id", SqlRooms::room, room.first());
    }

    @Override
    public Map<Long, Integer> leftOut(Room room) {
        return database.map("""
    SELECT player, count(*) FROM room CROSS JOIN member ON member.room = id
    WHERE first = ? AND id < ? AND most_seats > 1
      AND NOT EXISTS (SELECT 1 FROM seat WHERE seat.match = member.match AND seat.player <> member.player)
    GROUP BY player""", row -> Map.entry(row.getLong(1), row.getInt(2)), room.first(), room.id());
    }

    @Override
    public boolean hasBeenIn(Room room, Pupil pupil) {
        return database.number(
                        "SELECT 1 FROM member JOIN room ON room = id WHERE player = ? AND first = ?",
                        pupil.id(),
                        room.first())
                .isPresent();
    }

    @Override
    public Optional<Room> find(long id) {
        return database.first("SELECT * FROM room WHERE id = ?", SqlRooms::room, id);
    }

    @Override
    public Optional<Room> withCode(String code) {
        return database.first("SELECT * FROM room WHERE code = ?", SqlRooms::room, code);
    }

    @Override
    public List<Room> teachers() {
        return database.list("SELECT * FROM room WHERE opener IS NULL ORDER BY id DESC LIMIT 100", SqlRooms::room);
    }

    @Override
    public Optional<LocalDate> lastPlayed(Room room) {
        return database.first(
                "SELECT match_day FROM member JOIN seat USING (match) WHERE room = ? ORDER BY match DESC LIMIT 1",
                row -> LocalDate.ofEpochDay(row.getLong(1)),
                room.id());
    }

    @Override
    public Optional<Room> current(Pupil pupil) {
        return database.first("""
            SELECT room.* FROM member JOIN room ON room = id WHERE player = ? AND NOT removed AND state <> 'CLOSED'
              AND (opener IS NULL OR state = 'WAITING' OR (state = 'STARTED' AND (SELECT state FROM match WHERE id = member.match) = 'OPEN'))
            ORDER BY member.rowid DESC LIMIT 1""", SqlRooms::room, pupil.id());
    }

    @Override
    public Optional<Room> lastAmongPlayers(Pupil pupil) {
        return database.first(
                "SELECT room.* FROM member JOIN room ON room = id WHERE player = ? AND opener IS NOT NULL ORDER BY member.rowid DESC LIMIT 1",
                SqlRooms::room,
                pupil.id());
    }

    @Override
    public List<Room> unfinished(Pupil pupil, int limit) {
        return database.list("""
            SELECT room.* FROM member JOIN room ON room = id WHERE player = ? AND NOT removed AND state = 'STARTED' AND (SELECT state FROM match WHERE id = member.match) = 'OPEN'
            ORDER BY member.rowid DESC LIMIT ?""", SqlRooms::room, pupil.id(), limit);
    }

    @Override
    public Optional<Seat> seatOf(Pupil pupil, long match) {
        return database.first(
                """
                SELECT seat, EXISTS (SELECT 1 FROM member JOIN room ON room = id WHERE match = ?1 AND (state IN ('ENDED', 'CLOSED') OR (removed AND most_seats <= ?3)))
                  OR EXISTS (SELECT 1 FROM match WHERE id = ?1 AND origin = 'ASSIGNMENT' AND NOT EXISTS (SELECT 1 FROM assignment WHERE assignment.id = occasion AND closed IS NULL
                      AND class = (SELECT class FROM player WHERE id = ?2)))
                FROM seat WHERE match = ?1 AND player = ?2 AND (SELECT origin FROM match WHERE id = ?1) <> 'TEST'
                  AND NOT EXISTS (SELECT 1 FROM member WHERE match = ?1 AND player = ?2 AND removed)
                ORDER BY seat DESC""", row -> new Seat(row.getInt(1), row.getBoolean(2)), match, pupil.id(), ModeInfo.LARGEST_TABLE);
    }

    @Override
    public Map<Integer, Long> playersAt(long match) {
        return database.map(
                "SELECT seat, player FROM seat WHERE match = ? AND player IS NOT NULL",
                row -> Map.entry(row.getInt(1), row.getLong(2)),
                match);
    }

    @Override
    public Optional<Room> removedFrom(Pupil pupil, long match) {
        return database.first(
                "SELECT room.* FROM member JOIN room ON room = id WHERE match = ? AND player = ? AND removed",
                SqlRooms::room,
                match,
                pupil.id());
    }

    @Override
    public List<Member> members(Room room) {
        return everyone(room).stream()
                .filter(member -> member.status() != Member.Status.REMOVED)
                .toList();
    }

    @Override
    public void readmit(Room room, long player) {
        database.update("""
            UPDATE member SET removed = 0, match = CASE WHEN ?3 OR (SELECT state FROM match WHERE id = match) <> 'OPEN' THEN match END
            WHERE room = ?1 AND player = ?2 AND removed""", room.id(), player, room.mostSeats() == 1 || room.isParty());
    }

    @Override
    public Map<String, OptionValue> options(Room room) {
        return settings.get(room.id());
    }

    @Override
    public void setOptions(Room room, Map<String, OptionValue> options) {
        settings.replace(room.id(), options);
    }

    @Override
    public void change(Room room, Room.State state) {
        database.update(
                "UPDATE room SET state = ?1 WHERE id = ?2 OR (first = ?3 AND ?1 = 'CLOSED')",
                state,
                room.id(),
                room.first());
    }

    @Override
    public void setDoor(Room room, boolean locked, boolean sharesDevices) {
        database.update(
                "UPDATE room SET locked = ?, shares_devices = ? WHERE id = ?", locked, sharesDevices, room.id());
    }

    @Override
    public boolean join(Room room, Pupil pupil) {
        long player = pupil.id();
        database.update("INSERT OR IGNORE INTO member (room, player) VALUES (?, ?)", room.id(), player);
        return database.number("SELECT 1 FROM member WHERE room = ? AND player = ? AND NOT removed", room.id(), player)
                .isPresent();
    }

    @Override
    public void remove(Room room, long player) {
        database.write(() -> {
            database.update("""
                UPDATE member SET match = NULL WHERE player <> ?2 AND match =
                  (SELECT match FROM member JOIN match ON match = id WHERE room = ?1 AND player = ?2 AND state = 'OPEN' AND NOT ?3)""", room.id(), player, room.isParty());
            database.update("UPDATE member SET removed = 1 WHERE room = ? AND player = ?", room.id(), player);
        });
    }

    @Override
    public void seat(Room room, long match, boolean whole) {
        database.write(() -> {
            database.update("UPDATE room SET party = ? WHERE id = ? AND ?", match, room.id(), whole);
            database.update("""
                UPDATE member SET match = ?1, arrived = ?3
                WHERE room = ?2 AND match IS NOT ?1 AND player IN (SELECT player FROM seat WHERE match = ?1)""", match, room.id(), room.mostSeats() > 1);
        });
    }

    @Override
    public void arrive(Room room, Pupil pupil) {
        database.update("UPDATE member SET arrived = 1 WHERE room = ? AND player = ?", room.id(), pupil.id());
    }

    @Override
    public List<Room> waitingIn(Pupil pupil) {
        return database.list(
                "SELECT room.* FROM member JOIN room ON room = id WHERE player = ? AND state = 'WAITING' AND opener IS"
                        + " NOT NULL",
                SqlRooms::room,
                pupil.id());
    }

    @Override
    public void leave(Room room, Pupil pupil) {
        database.update("DELETE FROM member WHERE room = ? AND player = ?", room.id(), pupil.id());
    }

    @Override
    public void handTo(Room room, Pupil opener) {
        database.update("UPDATE room SET opener = ? WHERE id = ?", opener.id(), room.id());
    }

    @Override
    public void leadOn(Room room, long next) {
        database.update("UPDATE room SET next = ? WHERE id = ?", next, room.id());
    }

    @Override
    public void unseat(Room room, Pupil pupil) {
        boolean shared = room.match().isPresent();
        database.write(() -> {
            database.update(
                    "UPDATE member SET match = NULL WHERE room = ? AND (player = ? OR ?)",
                    room.id(),
                    pupil.id(),
                    shared);
            database.update("UPDATE room SET party = NULL WHERE id = ?", room.id());
        });
    }

    @Override
    public List<Member> everyone(Room room) {
        return database.list(MEMBERS + " ORDER BY member.rowid", SqlRooms::member, room.id(), room.hasEnded());
    }

    @Override
    public Optional<Member> anyone(Room room, long pupil) {
        return database.first(MEMBERS + " AND member.player = ?3", SqlRooms::member, room.id(), room.hasEnded(), pupil);
    }

    @Override
    public long size(Room room) {
        return database.number("SELECT count(*) FROM member WHERE room = ? AND NOT removed", room.id())
                .orElseThrow();
    }

    @Override
    public List<Difficulty> hardest(Room room) {
        return database.list(
                """
                SELECT coalesce(max(shown_question), question), expected, count(*) AS answers, sum(result = 'right') AS rights FROM attempt
                WHERE match IN (SELECT id FROM match WHERE origin = 'ROOM' AND occasion <> '' AND occasion = ?)
                  AND result <> 'hint' AND expected <> ''
                GROUP BY question, expected HAVING rights < answers ORDER BY answers - rights DESC, rights LIMIT 10""",
                row -> new Difficulty(row.getString(1), row.getString(2), row.getInt(3), row.getInt(4)),
                room.origin().stored().occasion());
    }

    private static Member member(ResultSet row) throws SQLException {
        Pupil pupil = SqlPlayers.pupil(row);
        return new Member(
                pupil,
                pupil.name() + row.getString("apart"),
                SqlRewards.animal(row),
                Ids.read(row, "played"),
                Member.Status.valueOf(row.getString("status")),
                row.getInt("score"),
                requireNonNullElse(row.getString("said"), ""),
                requireNonNullElse(row.getString("failure"), ""));
    }

    private static Room room(ResultSet row) throws SQLException {
        return new Room(
                row.getLong("id"),
                row.getLong("first"),
                row.getString("code").split("/", 2)[0],
                row.getString("game"),
                row.getString("title"),
                row.getString("mode"),
                row.getInt("seats"),
                row.getInt("most_seats"),
                ScoringChoice.of(row.getString("scoring")),
                row.getLong("seed"),
                Room.State.valueOf(row.getString("state")),
                row.getBoolean("locked"),
                row.getBoolean("shares_devices"),
                Ids.read(row, "opener"),
                Ids.read(row, "party"),
                Ids.read(row, "next"),
                new Room.Label(
                        row.getString("name"),
                        Optional.ofNullable(row.getString("day")).map(LocalDate::parse),
                        row.getBoolean("ranked"),
                        Ids.read(row, "question_set"),
                        Language.of(row.getString("language")).orElse(Language.ROOT)));
    }
}
