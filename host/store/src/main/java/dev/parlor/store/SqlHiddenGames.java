package dev.parlor.store;

import dev.parlor.core.games.HiddenGames;
import java.util.Set;

record SqlHiddenGames(Database database) implements HiddenGames {

    @Override
    public Set<String> ids() {
        return Set.copyOf(database.texts("SELECT id FROM hidden_game"));
    }

    @Override
    public void hide(String id, boolean hidden) {
        database.update(
                hidden ? "INSERT OR IGNORE INTO hidden_game VALUES (?)" : "DELETE FROM hidden_game WHERE id = ?", id);
    }
}
