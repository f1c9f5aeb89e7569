package dev.parlor.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.parlor.core.players.DeviceStore;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.players.Visitor;
import java.util.Optional;

/** Only the hash of a token or a key is stored, so a copy of the file holds nobody's cookie. */
record SqlDevices(Database database) implements DeviceStore {

    @Override
    public boolean isListedOnly() {
        return database.number("SELECT 1 FROM teacher WHERE listed_only").isPresent();
    }

    @Override
    public void setListedOnly(boolean only) {
        database.update("UPDATE teacher SET listed_only = ?", only);
    }

    @Override
    public Optional<Visitor> visitor(String token) {
        return database.first(
                """
                SELECT player.id, player.name, class, language, read_aloud,
                    EXISTS (SELECT 1 FROM sitting WHERE sitting.player = player.id AND place >= 0)
                FROM device JOIN player ON player = player.id JOIN class ON class = class.id
                WHERE token = ? AND NOT archived AND (class <> 0 OR NOT EXISTS (SELECT 1 FROM teacher WHERE listed_only))""",
                row -> new Visitor(SqlPlayers.pupil(row), row.getString(4), row.getBoolean(5), row.getBoolean(6)),
                hash(token));
    }

    @Override
    public void give(Pupil player, String token) {
        database.write(() -> {
            database.update("DELETE FROM device WHERE player = ?", player.id());
            database.update("INSERT INTO device VALUES (?, ?)", hash(token), player.id());
        });
    }

    @Override
    public void release(String token) {
        database.update("DELETE FROM device WHERE token = ?", hash(token));
    }

    @Override
    public void choose(Pupil player, String language) {
        database.update("UPDATE player SET language = ? WHERE id = ?", language, player.id());
    }

    private static String hash(String token) {
        return Hashing.sha256().hashString(token, UTF_8).toString();
    }
}
