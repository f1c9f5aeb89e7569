package dev.parlor.engine.load;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;
import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.concurrent.ThreadLocalRandom;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** An open game jar with its class loader. Everything wrong with it is thrown as a {@link GameFailure}. */
final class GameJar implements AutoCloseable {
    static final String SERVICES = "META-INF/services/dev.parlor.api.GamePlugin";

    private final JarFile jar;
    private final JarLoader loader;
    private final Attributes manifest;

    private GameJar(JarFile jar) throws IOException {
        this.jar = jar;
        this.loader = new JarLoader(jar);
        Manifest found = jar.getManifest();
        this.manifest = found == null ? new Attributes() : found.getMainAttributes();
        Version needed = new Version(attribute("Parlor-Api-Version", "1.0"));
        if (needed.compareTo(Version.API) > 0) {
            throw new GameFailure(Wording.text("jar.newerApi", needed.text(), Version.API.text()));
        }
        if (jar.getEntry(SERVICES) == null) {
            throw new GameFailure(Wording.text("jar.noServices", SERVICES));
        }
    }

    /** Opens the jar where it lies, which is enough for a listing. */
    static GameJar open(Path path) {
        return open(path, ZipFile.OPEN_READ);
    }

    /** Opens a private copy, so that the jar can be replaced or removed during a match. */
    static GameJar openCopy(Path path) {
        // Not Files.createTempFile, whose secure random generator takes tens of milliseconds to start.
        String name = "parlor-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".jar";
        Path copy = Path.of(System.getProperty("java.io.tmpdir"), name);
        try {
            Files.copy(path, copy);
        } catch (IOException e) {
            // On a full or read-only disk the game still plays, from the original.
            copy.toFile().delete();
            return open(path);
        }
        return open(copy, ZipFile.OPEN_READ | ZipFile.OPEN_DELETE);
    }

    /** ServiceLoader finds nothing in a broken jar and reports nothing, so the jar is opened and checked first. */
    private static GameJar open(Path path, int mode) {
        try {
            if (Files.size(path) == 0) {
                throw new GameFailure(Wording.text("jar.empty"));
            }
            JarFile jar = new JarFile(path.toFile(), false, mode, Runtime.version());
            try {
                return new GameJar(jar);
            } catch (IOException | GameFailure e) {
                jar.close();
                throw e;
            }
        } catch (ZipException e) {
            throw new GameFailure(Wording.text("jar.notZip"), e);
        } catch (IOException e) {
            throw new GameFailure(Wording.text("jar.unreadable", SafeText.line(String.valueOf(e.getMessage()))), e);
        }
    }

    Version version() {
        return new Version(attribute("Implementation-Version", "0"));
    }

    /** Makes the jar's plugins and asks what they are. That runs their code, so the call is guarded. */
    GuardedCall<List<Offer>> offers() {
        return new GuardedCall<>(loader, this::findOffers);
    }

    /** A plugin and what it said of itself. */
    record Offer(GamePlugin plugin, GameInfo info) {}

    private List<Offer> findOffers() {
        List<Offer> offers = new ArrayList<>();
        try {
            for (GamePlugin plugin : ServiceLoader.load(GamePlugin.class, loader)) {
                offers.add(new Offer(plugin, requireNonNull(plugin.info(), "info() returned null")));
            }
        } catch (ServiceConfigurationError e) {
            throw explain(e);
        } catch (InputException e) {
            throw GameFailure.of(e);
        }
        if (offers.isEmpty()) {
            throw new GameFailure(Wording.text("jar.noPlugin", SERVICES));
        }
        return offers;
    }

    private static GameFailure explain(ServiceConfigurationError error) {
        if (error.getCause() instanceof NoSuchMethodException) {
            return new GameFailure(Wording.text("jar.noConstructor"), error);
        }
        if (error.getCause() != null) {
            return GameFailure.of(error);
        }
        String said = SafeText.line(String.valueOf(error.getMessage()).replace(GamePlugin.class.getName() + ": ", ""));
        Text detail = said.matches("Provider .* not found")
                ? Wording.text("jar.missingPlugin", said.replaceAll("^Provider | not found$", ""))
                : said.endsWith(" not a subtype")
                        ? Wording.text("jar.notPlugin", said.replace(" not a subtype", ""))
                        : Text.literal(said);
        return new GameFailure(Wording.text("jar.badServices", detail), error);
    }

    String attribute(String name, String whenAbsent) {
        return SafeText.line(requireNonNullElse(manifest.getValue(name), whenAbsent))
                .strip();
    }

    @Override
    public void close() {
        try {
            jar.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
