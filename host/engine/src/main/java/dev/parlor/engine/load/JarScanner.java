package dev.parlor.engine.load;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** Asks jars what games they hold, several at a time. */
public final class JarScanner {

    /** Asks in this process alone. */
    public static final Elsewhere HERE = (file, code) -> Optional.empty();

    private static final int AT_ONCE = Runtime.getRuntime().availableProcessors();

    /** How long a jar has a processor to itself. One that hangs then no longer holds up the next. */
    private static final Duration HEAD_START = Duration.ofMillis(200);

    /** Asks some jars outside this process. */
    public interface Elsewhere {
        /** Returns a jar's games, or nothing if it may be asked here. It throws a {@link GameFailure} for a broken one. */
        Optional<List<InstalledGame>> games(Path file, GameCode code);
    }

    private final Elsewhere elsewhere;
    private final List<GuardedCall<?>> asked = new ArrayList<>();

    JarScanner(Elsewhere elsewhere) {
        this.elsewhere = elsewhere;
    }

    /** Starts to ask a jar. The result waits for its games, or throws the {@link GameFailure} that it has instead. */
    Supplier<List<InstalledGame>> ask(Path file, GameCode code) {
        try {
            Optional<List<InstalledGame>> told = elsewhere.games(file, code);
            return told.isPresent() ? told::get : askHere(code);
        } catch (GameFailure failure) {
            return () -> {
                throw failure;
            };
        }
    }

    private Supplier<List<InstalledGame>> askHere(GameCode code) {
        GameJar opened = GameJar.open(code);
        GuardedCall<List<GameJar.Offer>> offers = opened.offers();
        asked.add(offers);
        if (asked.size() >= AT_ONCE) {
            asked.get(asked.size() - AT_ONCE).endsWithin(HEAD_START);
        }
        return () -> {
            try (opened) {
                return offers.result(InstalledGame.PATIENCE).stream()
                        .map(offer -> InstalledGame.of(offer.plugin(), offer.info(), opened.version(), code))
                        .toList();
            }
        };
    }

    /** Returns the games of one jar, asked here, or throws a {@link GameFailure}. */
    public static List<InstalledGame> of(GameCode code) {
        return new JarScanner(HERE).askHere(code).get();
    }

    /** Returns whether a jar was built with Parlor itself. */
    public static boolean isOfRelease(Path jar) {
        return !attribute(jar, "Parlor-Release").isEmpty();
    }

    /** Returns the version of the API that a jar needs. */
    public static Version apiOf(Path jar) {
        return new Version(attribute(jar, "Parlor-Api-Version"));
    }

    private static String attribute(Path jar, String name) {
        try (JarFile opened = new JarFile(jar.toFile(), false)) {
            Manifest manifest = opened.getManifest();
            return manifest == null
                    ? ""
                    : requireNonNullElse(manifest.getMainAttributes().getValue(name), "")
                            .strip();
        } catch (IOException broken) {
            return "";
        }
    }
}
