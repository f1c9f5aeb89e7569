package dev.parlor.launcher.startup;

import dev.parlor.core.backup.Swap;
import dev.parlor.core.play.Plan;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.launcher.assembly.Host;
import dev.parlor.launcher.commands.Commands;
import dev.parlor.launcher.commands.ExitStatus;
import dev.parlor.launcher.commands.ListCommand;
import dev.parlor.launcher.commands.LocaleFlag;
import dev.parlor.launcher.commands.ParlorCommand;
import dev.parlor.terminal.TerminalPlay;
import dev.parlor.wording.Wording;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;

/** Runs a command line, by a short way where there is one. */
public final class QuickStart {
    private static final List<String> PLAYING = List.of("play", "daily", "resume");

    private QuickStart() {}

    /** Tunes the libraries, and starts on the wording. Call it before either is used. */
    public static void prepare() {
        meanwhile(() -> Wording.has("parlor"));
        // Guice's generated classes are slow to make, and bring a warning from JDK 24 on.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        LazyLogging.install();
    }

    /** Returns the exit status, and closes the host. */
    public static int run(Host host, List<String> words) {

        host.database().beforeOpening(() -> NativeLibrary.keepIn(host.home().cache()));
        return ExitStatus.of(host, () -> {
            new Swap(host.home()).finish();
            List<String> rest = LocaleFlag.take(host, words);
            host.console().follow(LocaleFlag.ofSystem());
            return takeShortcut(host, rest) ? 0 : Commands.run(host, rest);
        });
    }

    /** Runs one of the commonest lines, which take less time than picocli needs to read the commands. */
    private static boolean takeShortcut(Host host, List<String> words) {
        if (words.isEmpty() || PLAYING.contains(words.get(0))) {
            meanwhile(() -> host.injector().getInstance(TerminalPlay.class));
        }
        if (words.isEmpty()) {
            new ParlorCommand(host).run();
        } else if (words.equals(List.of("list")) || words.equals(List.of("list", "--json"))) {
            new ListCommand(host.console().streams(), host.games()).print(words.size() > 1);
        } else if (words.size() > 1 && String.join("\0", words).matches("play(\0[a-z][a-z0-9-]*){1,2}")) {
            InstalledGame game = host.games().game(words.get(1));
            String mode = words.size() > 2 ? words.get(2) : game.modes().get(0).id();
            meanwhile(Executors.callable(host.database()::open));
            PreparedMode prepared = host.games().prepare(game, mode, Map.of());
            TerminalPlay play = host.injector().getInstance(TerminalPlay.class);
            play.sitDown(List.of(), false);
            play.play(Plan.fresh(prepared, ScoringChoice.OWN));
        } else {
            return false;
        }
        return true;
    }

    /** Has another core do what will be needed soon. A failure is met again by whoever needs it. */
    private static void meanwhile(Callable<?> work) {
        Thread thread = new Thread(new FutureTask<>(work), "ahead");
        thread.setDaemon(true);
        thread.start();
    }
}
