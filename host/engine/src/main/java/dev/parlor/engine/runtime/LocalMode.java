package dev.parlor.engine.runtime;

import dev.parlor.api.Attempt;
import dev.parlor.api.data.Panel;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Journal;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.RunningMatch;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Session;
import dev.parlor.engine.match.Settings;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.match.Warning;
import dev.parlor.wording.GameWording;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Consumer;

/** A prepared mode whose game runs in this process. */
public record LocalMode(
        InstalledGame game,
        ModeInfo mode,
        SortedMap<String, OptionValue> options,
        List<Warning> warnings,
        List<Panel> previews,
        Settings settings)
        implements PreparedMode {
    public static LocalMode of(InstalledGame game, LoadedGame loaded, String mode, Map<String, OptionValue> options) {
        Settings settings = Settings.of(loaded, loaded.mode(mode), options);
        ModeInfo info = game.mode(settings.mode().id());
        return new LocalMode(game, info, settings.given(), settings.warnings(), settings.previews(), settings);
    }

    @Override
    public GameWording wording() {
        return settings.game().wording();
    }

    @Override
    public List<String> letters() {
        return settings.letters();
    }

    @Override
    public List<Integer> price(ScoringChoice scoring, List<Attempt> attempts) {
        return scoring.price(settings, attempts);
    }

    @Override
    public RunningMatch start(Setup setup) {
        return Session.start(settings, setup);
    }

    @Override
    public RunningMatch replay(Journal journal, Consumer<Event> events) {
        return Session.replay(settings, journal, events);
    }
}
