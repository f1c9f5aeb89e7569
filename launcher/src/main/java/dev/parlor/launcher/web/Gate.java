package dev.parlor.launcher.web;

import static java.util.Objects.requireNonNullElse;

import dev.parlor.launcher.store.Pupils;
import dev.parlor.launcher.store.Store;
import io.javalin.http.Context;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Checks every request before any page sees it, and knows whose it is. */
final class Gate {
    private static final String PUPIL_COOKIE = "parlor";
    private static final String TEACHER_COOKIE = "parlor-teacher";
    private static final Pattern LOOPBACK = Pattern.compile("(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

    /** A page elsewhere can point a name of its own at this computer, but not a number or a local name. */
    private static final Pattern LOCAL =
            Pattern.compile("(\\d+(\\.\\d+){3}|\\[[0-9a-f:]+]|[a-z0-9-]+(\\.local)?)(:\\d+)?");

    private final Store store;
    private final String teacherSecret;
    private final boolean lan;

    Gate(Store store, boolean lan) {
        this.store = store;
        this.teacherSecret = store.pupils().teacherSecret(Secrets.token());
        this.lan = lan;
    }

    String teacherPath() {
        return "/teacher?key=" + teacherSecret;
    }

    void check(Context request) {
        request.header(
                "Content-Security-Policy",
                "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'");
        request.header("X-Content-Type-Options", "nosniff");
        request.header("Referrer-Policy", "same-origin");
        request.header("Cache-Control", "no-store");
        String host = requireNonNullElse(request.header("Host"), "").toLowerCase(Locale.ROOT);
        if (!(lan ? LOCAL : LOOPBACK).matcher(host).matches()) {
            throw new Refusal(403, "Open Parlor at the address that it printed.");
        }
        String origin = request.header("Origin");
        boolean writes = !List.of("GET", "HEAD").contains(request.req().getMethod());
        if ((origin != null && !origin.equalsIgnoreCase("http://" + host))
                || (writes && "cross-site".equals(request.header("Sec-Fetch-Site")))) {
            throw new Refusal(403, "That request came from another site.");
        }
        boolean teacher = request.path().startsWith("/teacher");
        if (teacher) {
            checkTeacher(request);
        }
        if (request.header("Transfer-Encoding") != null) {
            throw new Refusal(411, "A request must say how long it is.");
        }
        if (request.req().getContentLengthLong() > (teacher ? Limits.UPLOAD_BYTES : Limits.BODY_BYTES)) {
            throw new Refusal(
                    413,
                    teacher
                            ? "That file is larger than 20 MB; split it into smaller files."
                            : "That is too much to send.");
        }
    }

    /** Returns the pupil whose name this browser holds. */
    Optional<Pupils.Pupil> visitor(Context request) {
        return Optional.ofNullable(request.cookie(PUPIL_COOKIE)).flatMap(store.pupils()::holding);
    }

    Pupils.Pupil pupil(Context request) {
        return visitor(request).orElseThrow(() -> new Refusal(401, "Pick a name first."));
    }

    /** Gives the browser a new token, so that none planted beforehand ever holds a name. */
    void admit(Context request, String token) {
        setCookie(request, PUPIL_COOKIE, token);
    }

    void release(Context request) {
        Optional.ofNullable(request.cookie(PUPIL_COOKIE)).ifPresent(store.pupils()::release);
    }

    private void checkTeacher(Context request) {
        if (Secrets.match(teacherSecret, request.queryParam("key"))) {
            setCookie(request, TEACHER_COOKIE, teacherSecret);
        } else if (!Secrets.match(teacherSecret, request.cookie(TEACHER_COOKIE))) {
            throw new Refusal(
                    403, "This part is for the teacher. Open the teacher's link that Parlor printed when it started.");
        }
    }

    private static void setCookie(Context request, String name, String value) {
        request.res()
                .addHeader("Set-Cookie", name + "=" + value + "; Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax");
    }
}
