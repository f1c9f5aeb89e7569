package dev.parlor.web;

import static java.util.Objects.requireNonNull;

import dev.parlor.core.games.GameCatalog;
import dev.parlor.engine.load.Presentation;
import dev.parlor.web.http.Pictures;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files that pages load: the host's own, and each game's picture. */
record Assets(GameCatalog games) {
    private static final Pattern NAME = Pattern.compile("(?:[a-z]+/)?[a-z-]+\\.(css|js|svg|woff2)");

    private static final Map<String, String> TYPES =
            Map.of("css", "text/css", "js", "text/javascript", "svg", "image/svg+xml", "woff2", "font/woff2");
    private static final String KEPT = "max-age=600";

    @Inject
    Assets {}

    void file(Request request, String name) throws IOException {
        Matcher known = NAME.matcher(name);
        try (InputStream in = known.matches() ? Assets.class.getResourceAsStream("assets/" + name) : null) {
            if (in == null) {
                throw Refusal.notFound();
            }
            request.answer()
                    .header("Cache-Control", KEPT)
                    .send(requireNonNull(TYPES.get(known.group(1))), in.readAllBytes());
        }
    }

    void gameIcon(Request request) {
        Presentation game = request.game(games).presentation();
        if (game.iconType().isEmpty()) {
            throw Refusal.notFound();
        }
        Pictures.send(
                request.answer().header("Cache-Control", KEPT),
                game.iconType(),
                Base64.getDecoder().decode(game.icon()));
    }
}
