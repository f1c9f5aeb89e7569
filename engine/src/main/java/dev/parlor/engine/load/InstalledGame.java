package dev.parlor.engine.load;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A game as a listing knows it. Its jar is closed again, and {@link #load} opens it afresh.
 *
 * @param file the file in a games folder that it came from
 * @param jar the jar with its classes
 * @param modes the summary of each mode by its id, the default first
 * @param defaults the default options of each mode that does not ask for any
 */
public record InstalledGame(
        String id,
        String title,
        String summary,
        Version version,
        Map<String, String> modes,
        Map<String, Map<String, String>> defaults,
        boolean hasDaily,
        Path file,
        Path jar)
        implements Comparable<InstalledGame> {

    /** How long a plugin may take to say what it is. */
    static final Duration PATIENCE = Duration.ofSeconds(4);

    static InstalledGame of(GameInfo info, Version version, Path file, Path jar) {
        Map<String, String> modes = new LinkedHashMap<>();
        Map<String, Map<String, String>> defaults = new LinkedHashMap<>();
        for (Mode mode : info.modes()) {
            modes.put(mode.id(), mode.summary());
            Map<String, String> values = new LinkedHashMap<>();
            boolean asks = false;
            for (Option<?> option : mode.options()) {
                asks |= option.question().isPresent();
                if (option.defaultText().isPresent()) {
                    values.put(option.name(), option.defaultText().get());
                }
            }
            if (!asks) {
                defaults.put(mode.id(), values);
            }
        }
        return new InstalledGame(
                info.id(),
                info.title(),
                info.summary(),
                version,
                Collections.unmodifiableMap(modes),
                Collections.unmodifiableMap(defaults),
                hasDaily(info),
                file,
                jar);
    }

    /** Returns whether a game's daily mode can be played alone and as it stands. */
    public static boolean hasDaily(GameInfo info) {
        return info.daily().seats() == 1 && info.daily().options().stream().noneMatch(Option::isRequired);
    }

    /** Orders by id, and then the higher version first. */
    @Override
    public int compareTo(InstalledGame other) {
        return id.equals(other.id) ? other.version.compareTo(version) : id.compareTo(other.id);
    }

    /** Names this state of the jar; it changes when the jar is replaced. */
    public String edition() {
        return edition(jar);
    }

    static String edition(Path jar) {
        return jar + ":" + jar.toFile().lastModified() + ":" + jar.toFile().length();
    }

    /** Loads the game in a class loader of its own, which lasts until the result is closed. */
    public LoadedGame load() {
        String edition = edition();
        GameJar opened = null;
        try {
            opened = GameJar.openCopy(jar);
            for (GameJar.Offer offer : opened.offers().result(PATIENCE)) {
                if (offer.info().id().equals(id)) {
                    return new LoadedGame(offer.plugin(), offer.info(), edition, opened);
                }
            }
            throw new GameFailure("it no longer holds the game '" + id + "'");
        } catch (GameFailure failure) {
            if (opened != null) {
                opened.close();
            }
            throw failure.in(file.getFileName() + " cannot be loaded");
        }
    }
}
