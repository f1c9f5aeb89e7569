package dev.parlor.engine.load;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what each sound jar held, so that a start loads only the jars that have changed. Losing it costs only
 * time, so it reports no errors.
 */
final class ListingCache {
    private final Path file;
    private final Map<String, List<InstalledGame>> byEdition = new HashMap<>();

    /** What loads depends on the Java and the API, so each pair has a file of its own. */
    ListingCache(Path folder) {
        file = folder.resolve("listing-java" + Runtime.version().feature() + "-api" + Version.API.text());
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(file.toFile())))) {
            while (in.readBoolean()) {
                String edition = in.readUTF();
                byEdition.putIfAbsent(edition, new ArrayList<>());
                requireNonNull(byEdition.get(edition)).add(read(in));
            }
        } catch (IOException | InvalidPathException e) {
            byEdition.clear();
        }
    }

    @Nullable
    List<InstalledGame> find(String edition) {
        return byEdition.get(edition);
    }

    /** Replaces all that is remembered, if that is a change. */
    void keep(Map<String, List<InstalledGame>> current) {
        if (current.keySet().equals(byEdition.keySet())) {
            return;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            for (Map.Entry<String, List<InstalledGame>> jar : current.entrySet()) {
                for (InstalledGame game : jar.getValue()) {
                    out.writeBoolean(true);
                    out.writeUTF(jar.getKey());
                    write(out, game);
                }
            }
            out.writeBoolean(false);

            AtomicFile.write(file, new ByteArrayInputStream(bytes.toByteArray()));
        } catch (IOException e) {
            // The next start asks the jars again.
        }
    }

    private static void write(DataOutputStream out, InstalledGame game) throws IOException {
        out.writeUTF(game.jar().toString());
        write(out, game.modes());
        out.writeInt(game.defaults().size());
        for (Map.Entry<String, Map<String, String>> mode : game.defaults().entrySet()) {
            out.writeUTF(mode.getKey());
            write(out, mode.getValue());
        }
        for (String text :
                List.of(game.id(), game.title(), game.summary(), game.version().text())) {
            out.writeUTF(text);
        }
        out.writeBoolean(game.hasDaily());
    }

    private static void write(DataOutputStream out, Map<String, String> texts) throws IOException {
        out.writeInt(texts.size());
        for (Map.Entry<String, String> entry : texts.entrySet()) {
            out.writeUTF(entry.getKey());
            out.writeUTF(entry.getValue());
        }
    }

    private static InstalledGame read(DataInputStream in) throws IOException {
        Path jar = Path.of(in.readUTF());
        Map<String, String> modes = readTexts(in);
        Map<String, Map<String, String>> defaults = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            defaults.put(in.readUTF(), readTexts(in));
        }
        return new InstalledGame(
                in.readUTF(),
                in.readUTF(),
                in.readUTF(),
                new Version(in.readUTF()),
                modes,
                defaults,
                in.readBoolean(),
                jar,
                jar);
    }

    private static Map<String, String> readTexts(DataInputStream in) throws IOException {
        Map<String, String> texts = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            texts.put(in.readUTF(), in.readUTF());
        }
        return texts;
    }
}
