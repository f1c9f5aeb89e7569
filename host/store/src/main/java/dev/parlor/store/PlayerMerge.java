package dev.parlor.store;

import dev.parlor.core.players.Pupil;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives all that one player has to another. */
record PlayerMerge(Database database, Pupil player) {
    private static final String LATER = """
        SELECT 1 FROM memory AS later WHERE later.player IN (?1, ?2) AND later.game = memory.game
          AND later.skill = memory.skill AND (later.reviewed, later.player) > (memory.reviewed, memory.player)""";

    /** Of two memories of a skill the later one stands, with the totals of both. */
    void mergeInto(Pupil other, Map<String, Pupil> behind) {
        database.write(() -> {
            database.update("""
                UPDATE memory SET (attempts, rights, millis) = (
                  SELECT sum(attempts), sum(rights), sum(millis) FROM memory AS both
                  WHERE both.player IN (?1, ?2) AND both.game = memory.game AND both.skill = memory.skill)
                WHERE player IN (?1, ?2) AND NOT EXISTS (%s)""".formatted(LATER), player.id(), other.id());
            database.update(
                    "DELETE FROM memory WHERE player IN (?1, ?2) AND EXISTS (" + LATER + ")", player.id(), other.id());
            database.update("""
                INSERT INTO effort SELECT ?2, day, answers, lessons_done, coalesce(goal, (SELECT goal FROM player WHERE id = ?1)) FROM effort WHERE player = ?1
                ON CONFLICT DO UPDATE SET answers = answers + excluded.answers, lessons_done = max(lessons_done, excluded.lessons_done)""", player.id(), other.id());
            database.texts(
                            "SELECT game FROM bookmark WHERE player IN (?, ?) GROUP BY game HAVING count(*) = 2",
                            player.id(),
                            other.id())
                    .forEach(game -> keepOnePlace(other, game, behind.get(game)));
            database.update(
                    "UPDATE player SET (age, age_asked) = (SELECT age, age_asked FROM player WHERE id = ?1) WHERE id ="
                            + " ?2 AND age = 0",
                    player.id(),
                    other.id());
            // Of two tries at a daily the first counts.
            database.update("""
                DELETE FROM ranking WHERE player IN (?1, ?2) AND (SELECT daily FROM league WHERE id = league) <> ''
                  AND EXISTS (SELECT 1 FROM ranking AS earlier WHERE earlier.league = ranking.league AND earlier.player IN (?1, ?2) AND earlier.match < ranking.match)""", player.id(), other.id());
            for (String table : List.of(
                    "seat",
                    "ranking",
                    "memory",
                    "bookmark",
                    "milestone",
                    "accessory",
                    "badge",
                    "device",
                    "member",
                    "assignee",
                    "sitting",
                    "identity")) {
                database.update(
                        "UPDATE OR IGNORE " + table + " SET player = ?2 WHERE player = ?1", player.id(), other.id());
            }
            new SqlSittings(database).keepOneEach(other.id());
            database.update("UPDATE room SET opener = ?2 WHERE opener = ?1", player.id(), other.id());
            database.update(
                    "UPDATE player SET (avatar, outfit, turn) = (SELECT coalesce(player.avatar, avatar),"
                            + " iif(player.outfit = '', outfit, player.outfit), max(player.turn, turn) FROM player AS old"
                            + " WHERE id = ?1) WHERE id = ?2",
                    player.id(),
                    other.id());
            // Of two ids the newer pupil's is the one on the roll.
            database.update("""
                UPDATE player SET (school_id, year, grouping, extra_time, read_aloud, untimed) = (
                  SELECT iif(player.school_id = '' OR (school_id <> '' AND id > player.id), school_id, player.school_id), iif(player.year = '', year, player.year), iif(player.grouping = '', grouping, player.grouping),
                    max(player.extra_time, extra_time), max(player.read_aloud, read_aloud), max(player.untimed, untimed)
                  FROM player AS old WHERE id = ?1) WHERE id = ?2""", player.id(), other.id());
            database.update("DELETE FROM player WHERE id = ?", player.id());
        });
    }

    /** Where no level decides, right answers do. The levels that were reached before the better place's first stay. */
    private void keepOnePlace(Pupil other, String game, @Nullable Pupil behind) {
        long dropped = behind != null
                ? behind.id()
                : database.number("""
            SELECT player FROM bookmark WHERE game = ?3 AND player IN (?1, ?2) ORDER BY (
              SELECT total(first_right) FROM seat WHERE player = bookmark.player AND match_game = game), player = ?2""", player.id(), other.id(), game).orElseThrow();
        database.update("""
            DELETE FROM milestone WHERE player = ?1 AND game = ?3
              AND rowid > (SELECT min(rowid) FROM milestone WHERE player = ?2 AND game = ?3)""", dropped, dropped == other.id() ? player.id() : other.id(), game);
        database.update("DELETE FROM bookmark WHERE player = ? AND game = ?", dropped, game);
    }
}
