package dev.parlor.launcher.cli;

import dev.parlor.engine.match.Session;
import dev.parlor.engine.match.Settings;
import dev.parlor.engine.match.Setup;
import dev.parlor.launcher.terminal.Sitting;
import java.util.List;
import java.util.OptionalLong;

/** Starts matches for the commands that play. */
final class Matches {
    private final Host host;
    private final Arguments arguments;

    Matches(Host host, Arguments arguments) {
        this.host = host;
        this.arguments = arguments;
    }

    /** Plays a new match, and returns false if the input ended before the match did. */
    boolean play(Settings settings, OptionalLong seed) {
        for (String warning : settings.warnings()) {
            host.streams().complain(warning);
        }
        List<String> players = Setup.seat(settings.mode(), arguments.values(Flag.PLAYER));
        Setup setup = new Setup(seed.orElse(Setup.freshSeed()), seed.isPresent(), players);
        try (Session session = Session.start(settings, setup)) {
            return new Sitting(session, host.display()).play();
        }
    }
}
