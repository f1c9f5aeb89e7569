package dev.parlor.core.speech;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.parlor.api.Speech;
import dev.parlor.engine.text.SafeText;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/** The sound of a dictation that must not reach a device as text: the teacher's recording, or else the computer's voice. */
@Singleton
public final class Sounds {
    /** The most characters that are spoken. */
    public static final int LONGEST = 600;

    private static final int BYTES_KEPT = 32 * 1024 * 1024;
    /** After this a voice that was missing is looked for again. */
    private static final Duration KEPT = Duration.ofMinutes(10);

    public enum Source {
        RECORDING,
        COMPUTER,
        NONE
    }

    private record Words(String text, Locale language) {
        static Words of(Speech speech) {
            return new Words(SafeText.cut(speech.words().toString(), LONGEST), speech.language());
        }
    }

    private final RecordingStore recordings;
    private final LoadingCache<Words, Optional<Sound>> spoken;

    @Inject
    Sounds(RecordingStore recordings, ComputerVoice voice) {
        this.recordings = recordings;
        this.spoken = CacheBuilder.newBuilder()
                .concurrencyLevel(1)
                .maximumWeight(BYTES_KEPT)
                .weigher((Words words, Optional<Sound> sound) ->
                        sound.map(Sound::size).orElse(LONGEST))
                .expireAfterWrite(KEPT)
                .build(CacheLoader.from(words -> voice.say(words.text(), words.language())));
    }

    /** Takes a speech that has been put into words. */
    public Optional<Sound> of(Speech speech) {
        Words words = Words.of(speech);
        return recordings
                .find(words.text(), words.language())
                .map(recordings::sound)
                .or(() -> spoken.getUnchecked(words));
    }

    /** Tells without speaking it, since a list may be long and a voice slow. */
    public Source source(Speech speech) {
        Words words = Words.of(speech);
        return recordings.find(words.text(), words.language()).isPresent()
                ? Source.RECORDING
                : spoken.getUnchecked(new Words("1", words.language())).isPresent() ? Source.COMPUTER : Source.NONE;
    }

    /** Keeps a recording for wherever these words are dictated, or with none removes it. */
    public void record(Speech speech, Optional<Sound> sound) {
        Words words = Words.of(speech);
        recordings.put(words.text(), words.language(), sound);
    }
}
