package dev.parlor.engine.load;

import dev.parlor.api.Picture;
import dev.parlor.engine.text.SafeText;
import dev.parlor.questions.read.Decoding;
import dev.parlor.wording.Bundle;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The files beside a game's class. Each is read once, however many matches use it. */
public final class GameResources {
    private final Class<?> beside;
    private final Map<String, List<String>> texts = new ConcurrentHashMap<>();
    private final Map<String, Picture> pictures = new ConcurrentHashMap<>();
    private @Nullable GameWording wording;

    GameResources(Class<?> beside) {
        this.beside = beside;
    }

    public List<String> lines(String name) {
        return texts.computeIfAbsent(
                name, any -> Decoding.text(read(name)).lines().toList());
    }

    public Picture picture(String name) {
        return pictures.computeIfAbsent(name, any -> Picture.of(read(name)));
    }

    /** Returns the game's bundle, and throws a {@link GameFailure} if its English cannot be read. */
    synchronized GameWording wording() {
        if (wording == null) {
            Bundle bundle = new Bundle(
                    name -> find(name, Integer.MAX_VALUE).map(Decoding::text).orElse(""));
            for (String english : List.of("", "en")) {
                try {
                    bundle.file(english);
                } catch (IllegalArgumentException e) {
                    throw new GameFailure(Wording.text("jar.badResource", Bundle.fileName(english), e.getMessage()), e);
                }
            }
            wording = new GameWording(bundle);
        }
        return wording;
    }

    /** Returns at most so many bytes of a file, if there is one. */
    Optional<byte[]> find(String name, int most) {
        try (InputStream in = beside.getResourceAsStream(name)) {
            return in == null ? Optional.empty() : Optional.of(in.readNBytes(most));
        } catch (IOException e) {
            throw new GameFailure(Wording.text("jar.damaged"), e);
        }
    }

    private byte[] read(String name) {
        return find(name, Integer.MAX_VALUE)
                .orElseThrow(() ->
                        new IllegalArgumentException(Language.ROOT.words("jar.noResource", SafeText.quote(name))));
    }
}
