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
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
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

    private GameJar(JarFile jar, GameCode code) throws IOException {
        this.jar = jar;

        Manifest found = jar.getManifest();
        this.manifest = found == null ? new Attributes() : found.getMainAttributes();
        Version needed = new Version(attribute("Parlor-Api-Version", "1.0"));
        if (needed.compareTo(Version.API) > 0) {
            throw new GameFailure(Wording.text("jar.newerApi", needed.text(), Version.API.text()));
        }
        if (jar.getEntry(SERVICES) == null) {
            throw new GameFailure(Wording.text("jar.noServices", SERVICES));
        }
        this.loader = new JarLoader(jar, code);
    }

    /** ServiceLoader finds nothing in a broken jar and reports nothing, so the jar is opened and checked first. */
    static GameJar open(GameCode code) {
        try {
            if (Files.size(code.jar()) == 0) {
                throw new GameFailure(Wording.text("jar.empty"));
            }
            JarFile jar = new JarFile(code.jar().toFile(), false, ZipFile.OPEN_READ, Runtime.version());
            try {
                return new GameJar(jar, code);
            } catch (IOException | GameFailure e) {
                jar.close();
                throw e;
            }
        } catch (ZipException e) {
            throw new GameFailure(Wording.text("jar.notZip"), e);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    static GameFailure unreadable(IOException e) {
        return new GameFailure(Wording.text("jar.unreadable", SafeText.line(String.valueOf(e.getMessage()))), e);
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

    private String attribute(String name, String whenAbsent) {
        return SafeText.line(requireNonNullElse(manifest.getValue(name), whenAbsent))
                .strip();
    }

    @Override
    public void close() {
        try (jar) {
            loader.release();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
