package dev.parlor.launcher.commands;

import dev.parlor.api.Text;
import dev.parlor.core.catalogs.CatalogFailure;
import dev.parlor.core.catalogs.Catalogs;
import dev.parlor.core.play.Editions;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.engine.load.GameFolder;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.NeedsConsent;
import dev.parlor.engine.text.SafeText;
import dev.parlor.launcher.assembly.Host;
import dev.parlor.terminal.io.Streams;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** What {@code install} and {@code update} share: the user's consent, and saying how it went. */
record Installer(Host host, Streams streams) {
    /** Copies a game in. */
    interface Step {
        List<InstalledGame> install(GameFolder into, Set<NeedsConsent.To> consent) throws IOException;
    }

    @Inject
    Installer {}

    /**
     * Returns whether the game was installed.
     *
     * @param wayOut words a refusal that the user can overrule
     */
    boolean run(Step step, Set<NeedsConsent.To> consent, Function<NeedsConsent, Text> wayOut) {
        if (Files.exists(host.home().store())) {
            // A save from before 2.0 names no jar, and must be given the one that is about to go.
            StoreFailure.ignoring(
                    () -> host.injector().getInstance(Editions.class).tidy());
        }
        try {
            step.install(host.home().userGames(), consent).forEach(this::announce);
            return true;
        } catch (NeedsConsent refusal) {
            throw new BadInput(wayOut.apply(refusal));
        } catch (IOException e) {
            streams.complain(streams.words("install.failed", host.home().games(), e));
            return false;
        }
    }

    /** Returns a refusal with the command that overrules it. */
    static Text withCommand(NeedsConsent refusal, String operands) {
        return Wording.text("install.say." + refusal.what(), refusal.text(), operands);
    }

    /** Asks the catalogs anew, and returns whether each has answered. */
    static boolean refresh(Catalogs catalogs, Streams streams) {
        List<CatalogFailure> failures = catalogs.refresh();
        failures.forEach(failure -> streams.complain(streams.reader().words(failure)));
        return failures.isEmpty();
    }

    private void announce(InstalledGame game) {
        // The downloaded file has gone, so its words come from the installed one.
        String title = host.games().all().game(game.id()).title(streams.reader())
                + (game.version().text().equals("0") ? "" : " " + game.version().text());
        streams.print(SafeText.line(streams.words("install.done", title, game.id())));
        if (game.code().trusted()) {
            streams.print(streams.words("list.trusted", game.id()));
        }
    }
}
