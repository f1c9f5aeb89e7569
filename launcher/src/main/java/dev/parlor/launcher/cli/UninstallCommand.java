package dev.parlor.launcher.cli;

import dev.parlor.api.InputException;
import dev.parlor.engine.text.Harmless;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** {@code parlor uninstall}. */
final class UninstallCommand implements Command {
    @Override
    public Syntax syntax() {
        return new Syntax(
                "uninstall", List.of("GAME"), "Remove a game from the Parlor home, and keep its scores.", List.of());
    }

    @Override
    public int run(Host host, Arguments arguments) {
        String id = arguments.operands().get(0);
        Set<Path> removed;
        try {
            removed = host.userGames().uninstall(id);
        } catch (IOException e) {
            host.streams()
                    .complain(
                            "The game could not be removed from " + host.home().games() + ": " + e);
            return 1;
        }
        if (removed.isEmpty()) {
            Path bundled = host.catalog().game(id).file();
            throw new InputException(
                    id + " is not in the Parlor home; it came with the launcher. To remove it, delete " + bundled);
        }
        removed.forEach(file -> host.streams().print(Harmless.line("Removed " + file + ". Its scores are kept.")));
        return 0;
    }
}
