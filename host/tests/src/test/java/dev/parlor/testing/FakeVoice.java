package dev.parlor.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.parlor.core.speech.ComputerVoice;
import dev.parlor.core.speech.Sound;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** A voice that knows some languages, and makes a different noise for each text. */
public final class FakeVoice implements ComputerVoice {
    public volatile Set<String> languages = Set.of("en");

    @Override
    public Optional<Sound> say(String words, Locale language) {
        return languages.contains(language.getLanguage())
                ? Optional.of(Sound.of(wave(language + words)))
                : Optional.empty();
    }

    /** Returns a WAV file that has a text in its comment, and that text's hash for its samples. */
    public static byte[] wave(String text) {
        byte[] comment = (text + " ".repeat(text.getBytes(UTF_8).length % 2)).getBytes(UTF_8);
        byte[] samples = Hashing.sha256().hashString(text, UTF_8).asBytes();
        ByteBuffer file =
                ByteBuffer.allocate(52 + comment.length + samples.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF".getBytes(UTF_8))
                .putInt(file.capacity() - 8)
                .put("WAVEfmt ".getBytes(UTF_8))
                .putInt(16);
        file.putShort((short) 1)
                .putShort((short) 1)
                .putInt(8000)
                .putInt(16_000)
                .putShort((short) 2)
                .putShort((short) 16);
        file.put("note".getBytes(UTF_8)).putInt(comment.length).put(comment);
        return file.put("data".getBytes(UTF_8))
                .putInt(samples.length)
                .put(samples)
                .array();
    }
}
