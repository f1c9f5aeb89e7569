package dev.parlor.web.http;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.parlor.core.players.Devices;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.players.Visitor;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.util.Optional;

/** Finds the language of a request: its player's, or else the one chosen on the device, or else the browser's. */
public record Languages(Devices devices, Gate gate) {

    /** By Accept-Language, of which a school has only a few. */
    private static final LoadingCache<String, Language> ACCEPTED =
            CacheBuilder.newBuilder().maximumSize(100).build(CacheLoader.from(Language::accepted));

    @Inject
    public Languages {}

    /** Returns the reader of a request. It needs no store, so a failure can always be told. */
    static Language of(Request request) {
        return Language.of(chosen(request)).orElseGet(() -> ACCEPTED.getUnchecked(request.header("Accept-Language")));
    }

    /** A child who has played on the teacher's computer does not change the teacher's pages, or the projector. */
    public void adoptPlayers(Request request) {
        if (!request.isTeacher()) {
            request.language = StoreFailure.orElse(() -> gate.arriving(request), Optional.<Visitor>empty())
                    .map(Visitor::language)
                    .filter(tag -> !tag.isEmpty())
                    .orElse(null);
        }
    }

    /** Returns the tag that was chosen, or nothing if the browser decides. */
    static String chosen(Request request) {
        return request.language != null
                ? request.language
                : Cookie.LANGUAGE.of(request).orElse("");
    }

    /** Takes a choice. It is the player's own, and follows them to any device, unless nobody is playing. */
    public void choose(Request request) {
        String tag = Language.of(request.field("language")).map(Language::tag).orElse("");
        Optional<Pupil> player = request.has("device") ? Optional.empty() : gate.visitor(request);
        player.ifPresent(pupil -> devices.chooseLanguage(pupil, tag));
        if (player.isEmpty() || tag.isEmpty()) {
            Cookie.LANGUAGE.set(request, tag);
        }
        request.back("/");
    }
}
