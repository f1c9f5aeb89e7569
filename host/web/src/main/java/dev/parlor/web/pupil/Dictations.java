package dev.parlor.web.pupil;

import dev.parlor.api.Option;
import dev.parlor.api.Speech;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.players.Visitor;
import dev.parlor.core.speech.Sound;
import dev.parlor.core.speech.Sounds;
import dev.parlor.core.view.MatchHeading;
import dev.parlor.core.view.SeatView;
import dev.parlor.web.http.Downloads;
import dev.parlor.web.http.Gate;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.Hearing;
import dev.parlor.web.view.MatchPage;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.util.Optional;

/** Where verdicts are withheld, what is dictated goes to the device as sound and never as text. */
record Dictations(Sounds sounds, GameCatalog games, Gate gate) {
    @Inject
    Dictations {}

    /** Returns a page as a pupil is to hear it. One who has questions read aloud gets the words that are on it anyway. */
    MatchPage sounded(MatchPage page, Request request) {
        return page.speech().isEmpty()
                        && page.isAsked()
                        && gate.arriving(request).filter(Visitor::readAloud).isPresent()
                ? page.readAloud()
                : sounded(page);
    }

    private MatchPage sounded(MatchPage page) {
        Optional<Speech> speech = secret(page);
        if (speech.isEmpty()) {
            return page.isTest() ? page.withoutSpeech(Optional.empty()) : page;
        }
        Language reader = page.reader().reader();
        Optional<String> address = sounds.of(speech.get()).map(sound -> page.path() + "/sound/" + sound.hash());
        if (address.isPresent()) {
            return page.withoutSpeech(Optional.of(new Hearing(address, "", "")));
        }
        if (page.isTest()) {
            String notice = reader.words(
                    "web.speech.teacher", page.view().scene().task().number());
            return page.withoutSpeech(Optional.of(new Hearing(address, notice, ""))
                    .filter(any -> !speech.get().written().isEmpty()));
        }
        // A match that cannot be started again another way is left to the device's voice.
        MatchHeading match = page.view().match();
        return games.find(match.game())
                .filter(any -> match.rules().isOwn())
                .flatMap(game -> game.findMode(match.mode())
                        .flatMap(mode -> mode.optionWith(Option.Trait.WITHOUT_VOICE)
                                .map(option -> game.labels(reader).label(mode, option))))
                .map(label -> page.withoutSpeech(
                        Optional.of(new Hearing(address, reader.words("web.speech.noSound"), label))))
                .orElse(page);
    }

    /** Sends the sound that the path names, if it is that of the open question. */
    void send(Request request, Optional<SeatView> view) {
        Sound sound = view.map(seat -> MatchPage.of(seat, "", "", "", request.reader()))
                .flatMap(Dictations::secret)
                .flatMap(sounds::of)
                .filter(found -> found.hash().equals(request.path("hash")))
                .orElseThrow(Refusal::notFound);
        Downloads.sound(request, sound);
    }

    private static Optional<Speech> secret(MatchPage page) {
        return page.speech()
                .filter(speech -> page.isTest()
                        || (page.view().scene().withheld() && !speech.written().isEmpty()));
    }
}
