package dev.parlor.engine.load;

import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;
import dev.parlor.engine.text.SafeText;
import dev.parlor.questions.read.Decoding;
import dev.parlor.wording.Bundle;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * How menus and forms show a game.
 *
 * @param featured the id of the mode that they lead with
 * @param iconType the media type of the game's picture, or empty if it has none
 * @param icon the picture in Base64
 * @param folder where in its jar the game's bundle lies
 */
public record Presentation(String featured, String iconType, String icon, String folder, GameWording wording) {
    private static final int LARGEST_ICON = 40 * 1024;

    static Presentation of(GamePlugin plugin, GameInfo info, Path jar) {
        GameResources resources = new GameResources(plugin.getClass());
        GameWording wording = resources.wording();
        String folder = plugin.getClass().getName().replaceFirst("[^.]*$", "").replace('.', '/');
        Optional<String> icon = info.icon();
        return new Presentation(
                info.featured().id(),
                icon.map(name -> name.endsWith(".svg") ? "image/svg+xml" : "image/png")
                        .orElse(""),
                icon.map(name -> readIcon(resources, name)).orElse(""),
                folder,
                Files.isRegularFile(jar) ? wordingIn(jar, folder) : wording);
    }

    /** Reads a bundle in a folder of a jar, without loading the game. A jar that has gone has none. */
    static GameWording wordingIn(Path jar, String folder) {
        return new GameWording(new Bundle(name -> {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                ZipEntry entry = zip.getEntry(folder + name);
                return entry == null
                        ? ""
                        : Decoding.text(zip.getInputStream(entry).readAllBytes());
            } catch (IOException e) {
                return "";
            }
        }));
    }

    /** Returns whether the game offers this mode first for a set of words that have no questions. */
    public boolean isForWords(ModeInfo mode) {
        return mode.id().equals(wording.english("menu.for.words"));
    }

    /** Returns whether the game offers this mode first for homework and for going over what was missed. */
    public boolean isForPractice(ModeInfo mode) {
        String named = wording.english("menu.for.practice");
        return named != null ? named.equals(mode.id()) : mode.adaptive();
    }

    private static String readIcon(GameResources resources, String name) {
        byte[] picture = resources
                .find(name, LARGEST_ICON + 1)
                .orElseThrow(() -> new GameFailure(Wording.text("jar.noIcon", SafeText.quote(name))));
        if (picture.length > LARGEST_ICON) {
            throw new GameFailure(Wording.text("jar.largeIcon", SafeText.quote(name)));
        }
        return Base64.getEncoder().encodeToString(picture);
    }
}
