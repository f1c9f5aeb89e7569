package dev.parlor.terminal.screen;

import dev.parlor.api.Speech;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.Optional;

/** The speech of one prompt. Without a voice, a dictation is shown until the first key covers it. */
final class PromptSpeech {
    private final Voice voice;
    private final Optional<Speech> speech;
    private final Language reader;
    private boolean covered;

    /** Starts to speak. */
    PromptSpeech(Voice voice, Optional<Speech> speech, Language reader) {
        this.reader = reader;
        this.voice = voice;
        this.speech = speech;
        speech.ifPresent(voice::say);
    }

    /** Takes a key, and returns whether it was only for the speech. */
    boolean press(Key key) {
        boolean looking = isLooking();
        covered |= looking && (key.name() == Key.Name.ENTER || key.name() == Key.Name.TEXT);
        if (key.name() == Key.Name.TAB) {
            speech.ifPresent(voice::say);
        }
        return looking && key.name() == Key.Name.ENTER;
    }

    /** Returns what stands above the prompt. */
    List<String> lines() {
        if (isLooking()) {
            return List.of(
                    reader.words("screen.noVoice"),
                    "",
                    "    " + SafeText.line(speech.orElseThrow().written()),
                    "",
                    reader.words("screen.cover"));
        }
        return speech.isPresent() && voice.works() ? List.of(reader.words("screen.listen")) : List.of();
    }

    private boolean isLooking() {
        return !covered
                && !voice.works()
                && speech.filter(heard -> !heard.written().isEmpty()).isPresent();
    }
}
