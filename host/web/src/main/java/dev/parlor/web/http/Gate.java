package dev.parlor.web.http;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.core.players.Devices;
import dev.parlor.core.players.Pupil;
import dev.parlor.school.staff.Rank;
import dev.parlor.school.staff.Viewer;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Checks every request before any page sees it, and knows whose it is. */
@Singleton
public final class Gate {

    private static final String POLICY =
            "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; object-src 'none'; frame-ancestors ";

    private final Devices devices;
    private final Site site;

    private final Doorman doorman;
    private final Guard guard;

    @Inject
    Gate(Devices devices, Site site, Doorman doorman, Guard guard) {
        this.devices = devices;
        this.site = site;
        this.doorman = doorman;
        this.guard = guard;
    }

    /** Refuses a request that another site has sent. */
    public void checkOrigin(Context request) {
        Arrival arrival = site.arrival(request);
        request.attribute(Arrival.class.getName(), arrival);
        if (arrival.secure()) {
            request.header("Strict-Transport-Security", "max-age=31536000");
        }
        request.header("Content-Security-Policy", POLICY + "'none'");
        request.header("X-Content-Type-Options", "nosniff");
        request.header("Referrer-Policy", "same-origin");
        request.header("Cache-Control", "no-store");
        String host = requireNonNullElse(request.header("Host"), "").toLowerCase(Locale.ROOT);
        if (!site.answersTo(host)) {
            throw new Refusal(403, "web.otherHost");
        }
        String origin = request.header("Origin");
        boolean writes = !List.of("GET", "HEAD").contains(request.req().getMethod());
        if ((origin != null && !origin.equalsIgnoreCase(arrival.origin()))
                || (writes && "cross-site".equals(request.header("Sec-Fetch-Site")))) {
            throw new Refusal(403, "web.otherSite");
        }
    }

    /** Refuses a caller that the route does not name, and a body that is too large for that caller. */
    public void checkRole(Request request) {
        Context context = request.context();
        Role caller =
                context.routeRoles().stream().findFirst().map(Role.class::cast).orElseThrow(Refusal::notFound);
        switch (caller) {
            case ANYONE, ASSET -> {}
            case PUPIL, PLAYER -> admitPlayer(request, caller);
            case PRIVATE -> {
                if (!request.arrival().isPrivate()) {
                    throw doorman.turnAway(request);
                }
            }
            case AUTHOR ->
                context.header("Content-Security-Policy", POLICY + "'self'")
                        .attribute(Viewer.class.getName(), Viewer.OWNER);
            case LEADER, TEACHER, HEAD, ADMIN, OWNER ->
                admitAdult(request, caller.rank().orElseThrow());
        }
        if (context.header("Transfer-Encoding") != null) {
            throw new Refusal(411, "web.noLength");
        }
        if (caller != Role.ADMIN
                && context.req().getContentLengthLong()
                        > (request.isTeacher() ? Limits.UPLOAD_BYTES : Limits.BODY_BYTES)) {
            throw request.isTeacher() ? new Refusal(413, "web.fileTooLarge") : new Refusal(413, "web.tooLarge");
        }
        request.knownViewer().ifPresent(viewer -> guard.check(request, viewer));
    }

    /**
     * Reads what is left of a body before the answer goes out. Jetty would close the connection instead, and a client
     * that is still sending would get a reset in place of the answer.
     */
    public static void discardBody(Context request) {
        long length = request.req().getContentLengthLong();
        // A client that sends Expect holds its body back until it is read.
        if (length > 0 && length <= Limits.DISCARDED_BYTES && request.header("Expect") == null) {
            try {
                request.req().getInputStream().transferTo(OutputStream.nullOutputStream());
            } catch (IOException gone) {
                // Nobody is left to answer.
            }
        }
    }

    /** Returns the pupil whose name this browser holds. */
    public Optional<Pupil> visitor(Request request) {
        Optional<Pupil> pupil = holder(request);
        pupil.ifPresent(found -> request.context().attribute(Role.PUPIL.name(), found));
        return pupil;
    }

    /** As {@link #visitor}, without making the page theirs. */
    public Optional<Pupil> holder(Request request) {
        return request.knownPupil().or(() -> Cookie.PUPIL.of(request).flatMap(devices::holder));
    }

    private void admitPlayer(Request request, Role caller) {
        Pupil pupil = visitor(request)
                .orElseThrow(() -> Cookie.PUPIL.of(request).isPresent()
                        ? new Refusal(401, "web.name.lost")
                        : new Refusal(401, "web.noName"));
        if (caller == Role.PUPIL && isGuest(pupil)) {
            throw new Refusal(403, "web.guestsInRooms");
        }
    }

    /** Returns whether a player may play only in a teacher's room. */
    public boolean isGuest(Pupil pupil) {
        return site.isPublic() && !pupil.isListed();
    }

    private void admitAdult(Request request, Rank least) {
        Viewer viewer = doorman.identify(request).orElseThrow(() -> doorman.turnAway(request));
        request.context().attribute(Viewer.class.getName(), viewer);
        if (!viewer.is(least)) {
            throw least == Rank.OWNER ? new Refusal(403, "web.ownerOnly") : new Refusal(403, "web.staff.notYours");
        }
    }
}
