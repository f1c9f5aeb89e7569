package dev.parlor.store;

import dev.parlor.wording.Language;
import java.util.List;
import java.util.function.UnaryOperator;

/** Deletes one player's rows. Whoever played with them keeps their own part of that match. */
record PlayerErasure(Database database, long player) {

    /** So few that a reply which shares their commit does not notice. */
    private static final int MATCHES_AT_ONCE = 5;

    void run() {
        while (database.run(() -> leaveMatches(MATCHES_AT_ONCE))) {
            // Each turn is a commit of its own.
        }
        database.update("DELETE FROM memory WHERE player = ?", player);
        database.write(() -> {
            leaveMatches(Integer.MAX_VALUE);
            database.update(
                    "UPDATE room SET opener = coalesce((SELECT min(player) FROM member WHERE room = id AND player <> ?1), opener) WHERE opener = ?1",
                    player);
            List<Long> leagues =
                    database.list("SELECT league FROM best WHERE player = ?", row -> row.getLong(1), player);
            List<Long> work =
                    database.list("SELECT assignment FROM assignee WHERE player = ?", row -> row.getLong(1), player);
            database.update("DELETE FROM player WHERE id = ?", player);
            leagues.forEach(id -> database.update(
                    "DELETE FROM league WHERE id = ? AND NOT EXISTS (SELECT 1 FROM ranking WHERE league = id)", id));
            work.forEach(id -> database.update(
                    "DELETE FROM assignment WHERE id = ? AND NOT everyone AND grouping = '' AND NOT EXISTS (SELECT 1 FROM assignee WHERE assignment = id)",
                    id));
        });
    }

    /** Returns whether there were any. */
    private boolean leaveMatches(int most) {
        List<Long> matches =
                database.list("SELECT match FROM seat WHERE player = ? LIMIT ?", row -> row.getLong(1), player, most);
        for (long match : matches) {
            if (database.number("SELECT 1 FROM seat WHERE match = ? AND player <> ?", match, player)
                    .isPresent()) {
                leaveShared(match);
            } else {
                database.update("DELETE FROM match WHERE id = ?", match);
            }
        }
        return !matches.isEmpty();
    }

    /** Its journal can no longer be played again, so a match that is under way ends as it stands. The others' moves stay, to say what they typed if they leave too. */
    private void leaveShared(long match) {
        String former = database.text("SELECT language FROM match WHERE id = ?", match)
                .flatMap(Language::of)
                .orElse(Language.ROOT)
                .words("players.former");
        UnaryOperator<String> without = Censor.of(database, match, player, former);
        String seats = "SELECT seat FROM seat WHERE match = ?1 AND player = ?2";
        for (String table : List.of("transcript", "attempt", "ending", "recall", "move")) {
            database.update("DELETE FROM " + table + " WHERE match = ?1 AND seat IN (" + seats + ")", match, player);
        }
        // A move of 1.0 names no seat, so any of them may be theirs.
        database.update("DELETE FROM move WHERE match = ? AND seat = -2", match);
        database.update(
                "UPDATE match SET state = 'FINISHED', ended = coalesce(ended, started) WHERE id = ? AND state = 'OPEN'",
                match);
        database.update(
                "UPDATE seat SET player = NULL, name = ?, share = '', bookmark = '', age = 0 WHERE match = ? AND player = ?",
                former,
                match,
                player);
        censorLastViews(match, without);
        for (String column : List.of(
                "move.typed",
                "transcript.text",
                "attempt.question",
                "attempt.shown_question",
                "attempt.expected",
                "attempt.reply",
                "seat.outcome",
                "seat.share",
                "ending.json")) {
            String table = column.substring(0, column.indexOf('.'));
            String name = column.substring(table.length() + 1);
            // What is there to be learned is about nobody, even where the answer is someone's name.
            String personal = !table.equals("attempt")
                    ? ""
                    : name.equals("reply") ? " AND (skill IS NULL OR result <> 'right')" : " AND skill IS NULL";
            for (String text : database.texts(
                    "SELECT DISTINCT %s FROM %s WHERE match = ? AND %1$s IS NOT NULL".formatted(name, table), match)) {
                // A last view that still has them, or may have them in a picture, can be made again from the
                // transcript.
                if (table.equals("ending") && !without.apply(text).equals(text)) {
                    database.update("DELETE FROM ending WHERE match = ? AND json = ?", match, text);
                } else if (!without.apply(text).equals(text)) {
                    database.update(
                            "UPDATE %s SET %s = ? WHERE match = ? AND %2$s = ?%3$s".formatted(table, name, personal),
                            without.apply(text),
                            match,
                            text);
                }
            }
        }
        database.update(
                "DELETE FROM ending_picture WHERE match = ?1 AND NOT EXISTS (SELECT 1 FROM ending WHERE match = ?1 AND instr(json, hash))",
                match);
    }

    private void censorLastViews(long match, UnaryOperator<String> without) {
        record Words(int seat, String path, String text) {}
        for (Words words :
                database.list("""
                SELECT seat, fullkey, atom FROM ending, json_tree(ending.json)
                WHERE match = ?1 AND NOT EXISTS (SELECT 1 FROM ending_picture WHERE match = ?1 AND instr(ending.json, hash))
                  AND type = 'text' AND (key IN ('text', 'label') OR path LIKE '%.rows[%]')""", row -> new Words(row.getInt(1), row.getString(2), row.getString(3)), match)) {
            String censored = without.apply(words.text());
            if (!censored.equals(words.text())) {
                database.update(
                        "UPDATE ending SET json = json_set(json, ?, ?) WHERE match = ? AND seat = ?",
                        words.path(),
                        censored,
                        match,
                        words.seat());
            }
        }
    }
}
