package dev.parlor.web.view;

import dev.parlor.core.rewards.Badge;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.wording.Language;
import java.util.Optional;

/** A badge as pages show it. */
public record Medal(String icon, String name) {

    /** Takes the game whose row of skills it may be for. */
    public static Medal of(Badge badge, Optional<InstalledGame> game, Language reader) {
        int number = badge.number();
        return switch (badge.kind()) {
            case ANSWERS -> new Medal("pencil", reader.words("web.badge.answers", number));
            case DAYS -> new Medal("calendar-check", reader.words("web.badge.days", number));
            case GOALS -> new Medal("target", reader.words("web.badge.goals", number));
            case SKILLS -> new Medal("lightbulb", reader.words("web.badge.skills", number));
            case ROW -> {
                Optional<InstalledGame> own =
                        game.filter(installed -> installed.id().equals(badge.game()));
                yield new Medal(
                        "medal",
                        own.flatMap(installed -> installed.labels(reader).row(number))
                                .orElse(reader.words(
                                        "web.badge.row",
                                        own.map(installed -> installed.title(reader))
                                                .orElse(badge.game()),
                                        number)));
            }
        };
    }
}
