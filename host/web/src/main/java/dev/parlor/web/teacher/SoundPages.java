package dev.parlor.web.teacher;

import dev.parlor.api.Speech;
import dev.parlor.api.Text;
import dev.parlor.core.speech.Sound;
import dev.parlor.core.speech.Sounds;
import dev.parlor.web.http.Downloads;
import dev.parlor.web.http.FormValues;
import dev.parlor.web.http.Forms;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.Optional;

/** Listening to a dictation, and recording it. */
public record SoundPages(Sounds sounds) {
    @Inject
    public SoundPages {}

    public void listen(Request request) {
        Downloads.sound(request, sounds.of(speech(request)).orElseThrow(Refusal::notFound));
    }

    public void record(Request request) throws IOException {
        sounds.record(
                speech(request),
                request.has("remove")
                        ? Optional.empty()
                        : Optional.of(Sound.of(Forms.upload(request, "file")
                                .orElseThrow(() -> new BadInput("web.options.chooseFile"))
                                .bytes())));
        request.answer().status(204);
    }

    private static Speech speech(Request request) {
        FormValues sent = request.sent();
        return Speech.of(Text.literal(sent.get("words")))
                .in(Language.of(sent.get("language"))
                        .orElseThrow(Refusal::notFound)
                        .locale());
    }
}
