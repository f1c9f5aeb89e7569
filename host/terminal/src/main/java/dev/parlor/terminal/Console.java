package dev.parlor.terminal;

import dev.parlor.core.Home;
import dev.parlor.core.Log;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.engine.load.CompileErrors;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.engine.text.SafeText;
import dev.parlor.terminal.io.Streams;
import dev.parlor.terminal.line.LineDisplay;
import dev.parlor.terminal.screen.FullScreen;
import dev.parlor.wording.Language;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The terminal, in line mode or taken over as a full screen, and the way to tell its user of trouble. */
public final class Console implements AutoCloseable {
    private final Streams streams;
    private final Home home;
    private final Set<StoreFailure.Kind> warnedOf = EnumSet.noneOf(StoreFailure.Kind.class);
    private @Nullable LineDisplay lines;
    private volatile @Nullable FullScreen screen;
    private boolean plain;
    private Optional<Language> system = Optional.empty();

    public Console(Streams streams, Home home) {
        this.streams = streams;
        this.home = home;
    }

    public Streams streams() {
        return streams;
    }

    public Language reader() {
        return streams.reader();
    }

    /** As {@link Language#words(String, Object...)}, for the reader. */
    public String words(String key, @Nullable Object... arguments) {
        return streams.words(key, arguments);
    }

    public LineDisplay lines() {
        if (lines == null) {
            lines = new LineDisplay(streams);
        }
        return lines;
    }

    /** Has the full screen speak the system's language, where none was asked for. */
    public void follow(Optional<Language> language) {
        system = language;
    }

    /** Keeps to line mode from now on. */
    public void stayPlain() {
        plain = true;
    }

    /** Takes the terminal over at the first call, unless play is in line mode. */
    public Optional<FullScreen> screen() {
        if (screen == null && !plain) {
            // An English screen keeps the root, whose numbers need nothing loaded.
            Language spoken = system.filter(language -> reader().isRoot() && !language.isEnglish())
                    .orElse(reader());
            screen = streams.isInteractive() ? FullScreen.open(streams, spoken).orElse(null) : null;
            plain = screen == null;
            streams.speak(plain ? reader() : spoken);
        }
        return Optional.ofNullable(screen);
    }

    /** Tells the player something on whatever they are looking at. */
    public void warn(String line) {
        FullScreen open = screen;
        if (open != null) {
            open.warn(line);
        } else {
            streams.complain(line);
        }
    }

    /** Tells the player what the options' parsers have skipped or guessed. */
    public void warnOf(PreparedMode prepared) {
        prepared.warnings().stream()
                .filter(warning -> !warning.aside())
                .forEach(warning -> warn(reader().words(warning.terminal())));
    }

    /** Tells the player of a game's failure in one line. The log has it in full. */
    public void report(GameFailure failure) {
        Log.warn(failure.getMessage(), failure.getCause());
        warn(streams.words("terminal.seeLog", reader().words(failure), home.log()));
    }

    /** Prints the compiler's report in its own layout, if that is why something failed. */
    public void reportCompiler(Throwable thrown) {
        CompileErrors.behind(thrown).ifPresent(report -> {
            streams.err().print(SafeText.text(report) + "\n");
            streams.err().flush();
        });
    }

    /** Says why the store cannot be used, unless that has been said. */
    public synchronized void report(StoreFailure failure) {
        if (warnedOf.add(failure.kind())) {
            warn(reader().words(failure));
        }
    }

    /** As {@link #report(StoreFailure)}, to someone who can play on. */
    synchronized void warnUnsaved(StoreFailure failure) {
        if (warnedOf.add(failure.kind())) {
            warn(streams.words("terminal.unsaved", failure.text()));
        }
    }

    @Override
    public void close() {
        FullScreen open = screen;
        if (open != null) {
            open.close();
        }
        streams.out().flush();
    }
}
