package dev.parlor.web.http;

import com.google.inject.name.Named;
import dev.parlor.core.players.Secrets;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.school.passes.Passes;
import dev.parlor.school.staff.Accounts;
import dev.parlor.school.staff.Rank;
import dev.parlor.school.staff.Viewer;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** Knows which adult a request is from. A session counts only where its cookie cannot have been read on the way. */
@Singleton
public final class Doorman {
    /** Names the key of the owner's link for this run. */
    public static final String KEY = "teacher's key";

    private final Accounts accounts;
    private final Passes passes;

    /** Kept in memory, so that the owner can still get in to read why the store has failed. */
    private final String key;

    @Inject
    Doorman(Accounts accounts, Passes passes, @Named(KEY) String key) {
        this.accounts = accounts;
        this.passes = passes;
        this.key = key;
    }

    public String ownersPath() {
        return "/teacher?key=" + key;
    }

    /** Has the browser be someone else from now on. */
    public void admit(Request request, Passes.Kind kind, long subject) {
        signOut(request);
        Cookie.SESSION.set(request, passes.give(kind, subject));
    }

    public void signOut(Request request) {
        Cookie.SESSION.of(request).ifPresent(passes::end);
        Cookie.SESSION.set(request, "");
        Cookie.OWNER.set(request, "");
    }

    /** Ends an adult's session, which a child must not inherit. The owner's stays: anyone at the computer can get that. */
    public void makeWayForChild(Request request) {
        if (Cookie.SESSION
                .of(request)
                .flatMap(this::viewer)
                .filter(viewer -> !viewer.is(Rank.OWNER))
                .isPresent()) {
            signOut(request);
        }
    }

    Optional<Viewer> identify(Request request) {
        Arrival arrival = request.arrival();
        Optional<String> given = request.query().getOrDefault("key", List.of()).stream()
                .findFirst()
                .filter(any -> arrival.here());
        // A second double-click cannot know the key, and brings a session of the owner's.
        if (given.filter(link -> Secrets.match(key, link) || viewer(link).equals(Optional.of(Viewer.OWNER)))
                .isPresent()) {
            Cookie.SESSION.set(
                    request, StoreFailure.orElse(() -> passes.give(Passes.Kind.SESSION, Viewer.OWNER.id()), ""));
            Cookie.OWNER.set(request, key);
            return Optional.of(Viewer.OWNER);
        }
        if (arrival.here() && Secrets.match(key, Cookie.OWNER.of(request).orElse(null))) {
            return Optional.of(Viewer.OWNER);
        }
        return Cookie.SESSION
                .of(request)
                .flatMap(this::viewer)
                .filter(viewer ->
                        viewer.is(Rank.OWNER) ? arrival.here() : arrival.isPrivate() || !viewer.is(Rank.TEACHER));
    }

    /** Returns the refusal for a browser that is nobody's. */
    Refusal turnAway(Request request) {
        if (!request.arrival().isPrivate()) {
            return new Refusal(403, "web.plainNetwork");
        }
        return request.arrival().secure()
                        || StoreFailure.orElse(() -> !accounts.all().isEmpty(), false)
                ? new Refusal(401, "web.staff.first")
                : new Refusal(403, "web.teacherOnly");
    }

    private Optional<Viewer> viewer(String token) {
        return StoreFailure.orElse(() -> accounts.viewer(token), Optional.empty());
    }
}
