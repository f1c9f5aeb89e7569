package dev.parlor.engine.match;

import com.google.inject.Module;
import dev.parlor.api.Game;
import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;
import dev.parlor.api.Mode;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Makes a game out of a lambda. */
final class Fixtures {
    static final Mode MODE = Mode.of("main", Game.class);

    private Fixtures() {}

    static LoadedGame game(Mode mode, Game rules) {
        return LoadedGame.of(new GamePlugin() {
            @Override
            public GameInfo info() {
                return GameInfo.of("test", "Test", mode);
            }

            @Override
            public Module module() {
                return binder -> binder.bind(Game.class).toInstance(rules);
            }
        });
    }

    static Session start(Game rules) {
        return start(MODE, rules);
    }

    static Session start(Mode mode, Game rules) {
        Setup setup = new Setup(7, false, Setup.withGuests(List.of(), mode.seats(), Language.ROOT));
        return Session.start(Settings.of(game(mode, rules), mode, Map.of()), setup);
    }

    static String text(Step step) {
        return text(step.events());
    }

    static String text(List<Event> events) {
        return Event.transcript(events, new GameWords(GameWording.NONE, Language.ROOT));
    }

    static Move reply(String typed, Duration took) {
        return Move.reply(Move.FIRST_ASKED, typed, took);
    }

    static Settings settings(Game rules) {
        return Settings.of(game(MODE, rules), MODE, Map.of());
    }
}
