package dev.parlor.web.view;

import dev.parlor.engine.load.InstalledGame;
import dev.parlor.wording.Language;
import java.util.Optional;

/**
 * The form for a room's code or a share code.
 *
 * @param challenge the game of a share code that came in a link
 */
public record JoinPage(String code, Optional<InstalledGame> challenge, String refusal) implements Page {
    /** Before a game's id, this makes the code of today's challenge in that game. */
    public static final String DAILY = "daily_";

    public String offer(Language reader) {
        return code.startsWith(DAILY) ? reader.words("web.home.challenge") : reader.words("web.join.shared");
    }

    @Override
    public String title(Language reader) {
        return challenge.isPresent() ? reader.words("web.join.challenge") : reader.words("web.join.title");
    }
}
