package dev.parlor.store;

import static java.util.stream.Collectors.joining;

import dev.parlor.api.Verdict;
import dev.parlor.core.play.Pace;
import dev.parlor.core.play.SaveStore;
import dev.parlor.core.players.Names;
import dev.parlor.core.rules.Origin;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Journal;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.skill.Recall;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The steps of matches: each is added as it is played, and all are read to play one again. */
record StoredJournal(Database database) {
    /** A tablet that lies there for longer does not count as practice. */
    static final long LONGEST_MOVE = 60_000;

    void append(long id, SaveStore.Entry entry) {
        Move move = entry.move();
        if (move != null) {
            database.update(
                    "INSERT INTO move (match, number, kind, seat, typed, millis, pick, verdicts, points) VALUES (?, ?,"
                            + " ?, ?, ?, ?, ?, ?, ?)",
                    id,
                    entry.moves() - 1,
                    move.kind(),
                    move.seat(),
                    move.typed(),
                    move.millis(),
                    move.pick(),
                    move.verdicts().stream().map(Verdict.Kind::name).collect(joining(" ")),
                    move.points());
        }
        if (move != null && move.kind() == Move.Kind.REPLY) {
            database.update(
                    "UPDATE seat SET busy = busy + ? WHERE match = ? AND seat = ?",
                    Math.min(
                            entry.spent() == null
                                    ? move.millis()
                                    : entry.spent().toMillis(),
                            LONGEST_MOVE),
                    id,
                    move.seat());
        }
        Map<Integer, List<Event>> bySeat = new TreeMap<>();
        StoredAttempts attempts = new StoredAttempts(database, entry.pace());
        for (Event event : entry.step().events()) {
            bySeat.computeIfAbsent(event.seat(), seat -> new ArrayList<>()).add(event);
            if (event instanceof Event.Scored scored) {
                attempts.add(id, scored, entry.at());
            } else if (event instanceof Event.Joined joined) {
                database.update(
                        "INSERT INTO seat (match, seat, player, name, late) VALUES (?, ?, ?, ?, 1)",
                        id,
                        joined.seat(),
                        entry.latecomer() == null ? null : entry.latecomer().id(),
                        joined.name());
            } else if (event instanceof Event.Resigned || event instanceof Event.Returned) {
                database.update(
                        "UPDATE seat SET resigned = ? WHERE match = ? AND seat = ?",
                        event instanceof Event.Resigned,
                        id,
                        event.seat());
            } else if (event instanceof Event.Bookmarked kept && entry.keepsPlace()) {
                // A match that stays at the level where it began must not undo one that another has passed meanwhile.
                database.update("""
                    INSERT INTO bookmark SELECT player, game, ?1, id FROM seat JOIN match ON match = id WHERE match = ?2 AND seat = ?3 AND player IS NOT NULL
                    ON CONFLICT DO UPDATE SET place = excluded.place, match = excluded.match WHERE excluded.match >= match AND excluded.place <> place
                      AND (excluded.match = match OR excluded.level = level OR NOT EXISTS (
                        SELECT 1 FROM seat WHERE seat.match = ?2 AND seat = ?3 AND instr(seat.bookmark || ' ', excluded.level || ' ') = 1))""", kept.place(), id, event.seat());
            } else if (event instanceof Event.Awarded awarded) {
                database.update(
                        "UPDATE seat SET score = ? WHERE match = ? AND seat = ?", awarded.total(), id, event.seat());
            }
        }
        bySeat.forEach((seat, events) -> database.update(
                "INSERT INTO transcript VALUES (?, ?, ?, ?, ?)",
                id,
                seat,
                entry.moves(),
                Event.transcript(events, entry.words()),
                Event.Keyed.awaited(events).get(seat)));
    }

    private static Move move(ResultSet row) throws SQLException {
        return new Move(
                Move.Kind.valueOf(row.getString("kind")),
                row.getInt("seat"),
                row.getString("typed"),
                row.getLong("millis"),
                row.getString("pick"),
                Stream.of(row.getString("verdicts").split(" "))
                        .filter(kind -> !kind.isEmpty())
                        .map(Verdict.Kind::valueOf)
                        .toList(),
                row.getObject("points") == null ? null : row.getLong("points"));
    }

    /** A room's match is played again under the names of now, so that one which was changed or removed leaves every screen. */
    private List<String> names(long id) {
        List<String> names = new ArrayList<>();
        database.texts("""
            SELECT iif(removed, '…', iif(removed IS NULL, seat.name, player.name)) FROM seat
              LEFT JOIN member ON member.match = seat.match AND member.player = seat.player
              LEFT JOIN player ON player.id = seat.player
            WHERE seat.match = ? ORDER BY seat""", id).forEach(name -> names.add(Names.apart(name, names::contains)));
        return names;
    }

    /** Reads the journal of the match in a row. */
    SaveStore.Save save(long id, ResultSet row) throws SQLException {
        List<String> everyone = names(id);
        List<Move> moves =
                database.list("SELECT * FROM move WHERE match = ? ORDER BY number", StoredJournal::move, id).stream()
                        .map(move -> move.kind() == Move.Kind.JOIN ? move.named(everyone.get(move.seat())) : move)
                        .toList();
        List<String> names = everyone.subList(
                0,
                everyone.size()
                        - (int) moves.stream()
                                .filter(move -> move.kind() == Move.Kind.JOIN)
                                .count());
        List<Recall> recall = IntStream.range(0, names.size())
                .mapToObj(seat -> new StoredRecall(database).get(id, seat))
                .toList();
        Map<String, OptionValue> options = new StoredOptions(database, "setting", "match").get(id);

        Origin origin = SqlHistory.origin(row);
        Setup setup = new Setup(
                row.getLong("seed"),
                row.getBoolean("seed_given"),
                names,
                ScoringChoice.of(row.getString("scoring")),
                recall);
        Journal journal = new Journal(
                row.getString("game"), row.getInt("revision"), row.getString("mode"), options, setup, moves);
        return new SaveStore.Save(
                id,
                journal,
                row.getString("jar"),
                origin,
                database.number("SELECT 1 FROM room WHERE party = ? AND opener IS NULL", id)
                        .isPresent(),
                row.getBoolean("served"),
                new Pace(row.getInt("extra_time"), row.getBoolean("untimed")),
                row.getBoolean("paused"),
                database.map(
                        "SELECT prompt, since FROM prompt_clock WHERE match = ?",
                        clock -> Map.entry(clock.getInt(1), Duration.ofMillis(clock.getLong(2))),
                        id),
                everyone.equals(database.texts("SELECT name FROM seat WHERE match = ? ORDER BY seat", id))
                        ? awaited(id, moves.size())
                        : Map.of());
    }

    private Map<Integer, Integer> awaited(long id, int step) {
        return database.map(
                "SELECT seat, awaited FROM seat CROSS JOIN transcript USING (match, seat) WHERE match = ? AND step = ? AND awaited IS NOT NULL",
                row -> Map.entry(row.getInt(1), row.getInt(2)),
                id,
                step);
    }
}
