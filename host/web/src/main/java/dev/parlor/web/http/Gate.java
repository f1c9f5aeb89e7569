package dev.parlor.web.http;

import dev.parlor.core.players.Devices;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.players.Visitor;
import dev.parlor.school.staff.Rank;
import dev.parlor.school.staff.Viewer;
import jakarta.inject.Inject;
import java.util.Locale;
import java.util.Optional;

/** Checks every request before any page sees it, and knows whose it is. */
public record Gate(Devices devices, Site site, Doorman doorman, Guard guard) {

    private static final String POLICY =
            "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; object-src 'none'; frame-ancestors ";

    @Inject
    public Gate {}

    /** Refuses a request that another site has sent. */
    public void checkOrigin(Request request) {
        Arrival arrival = site.arrival(request);
        request.arrival = arrival;
        if (arrival.secure()) {
            request.answer().header("Strict-Transport-Security", "max-age=31536000");
        }
        request.answer()
                .header("Content-Security-Policy", POLICY + "'none'")
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cache-Control", "no-store");
        if (!site.answersTo(request.header("Host").toLowerCase(Locale.ROOT))) {
            throw new Refusal(403, "web.otherHost");
        }
        String origin = request.header("Origin");
        if ((!origin.isEmpty() && !origin.equalsIgnoreCase(arrival.origin()))
                || (!request.isGet() && request.header("Sec-Fetch-Site").equals("cross-site"))) {
            throw new Refusal(403, "web.otherSite");
        }
    }

    /** Refuses a caller that the route does not name, and a body that is too large for that caller. */
    public void checkRole(Request request) {
        Role caller = request.route().caller();
        switch (caller) {
            case ANYONE, ASSET -> {}
            case PUPIL, PLAYER -> admitPlayer(request, caller);
            case PRIVATE -> {
                if (!request.arrival().isPrivate()) {
                    throw doorman.turnAway(request);
                }
            }
            case AUTHOR -> {
                request.answer().header("Content-Security-Policy", POLICY + "'self'");
                request.viewer = Viewer.OWNER;
            }
            case LEADER, TEACHER, HEAD, ADMIN, OWNER ->
                admitAdult(request, caller.rank().orElseThrow());
        }
        // An asset, or an unknown address, reads no body.
        if (caller == Role.ASSET) {
            return;
        }
        if (!request.header("Transfer-Encoding").isEmpty()) {
            throw new Refusal(411, "web.noLength");
        }
        if (caller != Role.ADMIN
                && request.head().getLength() > (request.isTeacher() ? Limits.UPLOAD_BYTES : Limits.BODY_BYTES)) {
            throw request.isTeacher() ? new Refusal(413, "web.fileTooLarge") : new Refusal(413, "web.tooLarge");
        }
        request.knownViewer().ifPresent(viewer -> guard.check(request, viewer));
    }

    /** Sends home a tab that slept while another child signed in, before its waiting reply counts as theirs. */
    public void checkPlayer(Request request) {
        String meant = request.header("Parlor-Player");
        if (!meant.isEmpty()
                && request.knownPupil()
                        .filter(pupil -> !meant.equals(Long.toString(pupil.id())))
                        .isPresent()) {
            request.answer().status(409);
            request.redirect("/");
        }
    }

    /** Returns whose name the browser held when the request came. */
    public Optional<Visitor> arriving(Request request) {
        if (request.visitor == null) {
            request.visitor = Cookie.PUPIL.of(request).flatMap(devices::visitor).orElse(null);
        }
        return Optional.ofNullable(request.visitor);
    }

    /** Returns the pupil whose name this browser holds. */
    public Optional<Pupil> visitor(Request request) {
        Optional<Pupil> pupil = holder(request);
        pupil.ifPresent(found -> request.pupil = found);
        return pupil;
    }

    /** As {@link #visitor}, without making the page theirs. */
    public Optional<Pupil> holder(Request request) {
        return request.knownPupil().or(() -> Cookie.PUPIL.of(request).flatMap(devices::holder));
    }

    private void admitPlayer(Request request, Role caller) {
        Pupil pupil = arriving(request)
                .map(Visitor::pupil)
                .orElseThrow(() -> Cookie.PUPIL.of(request).isPresent()
                        ? new Refusal(401, "web.name.lost")
                        : new Refusal(401, "web.noName"));
        request.pupil = pupil;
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
        request.viewer = viewer;
        if (!viewer.is(least)) {
            throw least == Rank.OWNER ? new Refusal(403, "web.ownerOnly") : new Refusal(403, "web.staff.notYours");
        }
    }
}
