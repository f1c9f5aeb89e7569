package dev.parlor.web.http;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpCookie;

/** What a browser keeps for Parlor. */
public enum Cookie {
    /** The token of whoever is playing. */
    PUPIL("parlor"),
    /** The key of the owner's link. */
    OWNER("parlor-teacher"),
    /** The token of an adult who has signed in. */
    SESSION("parlor-session"),
    /** The tokens that show who of the staff has signed in here before. */
    STAFF("parlor-staff"),
    /** The tokens of the names that were used here outside any class. */
    NAMES("parlor-names"),
    /** The codes of the classes that were joined here, or on a public address the tokens of its enrolments. */
    CLASSES("parlor-classes"),
    /** The ids of the pupils who have left a test here without handing it in. */
    SITTERS("parlor-sitters"),
    /** The language of whoever has chosen none as a player. */
    LANGUAGE("parlor-language");

    /** So many tokens fit into a cookie. */
    private static final int MOST_ITEMS = 100;

    private static final int LIFE_SECONDS = 34_560_000;

    private final String name;

    Cookie(String name) {
        this.name = name;
    }

    public Optional<String> of(Request request) {
        String wanted = name(request);
        for (HttpCookie cookie : org.eclipse.jetty.server.Request.getCookies(request.head())) {
            if (cookie.getName().equals(wanted)) {
                return Optional.of(cookie.getValue()).filter(value -> !value.isEmpty());
            }
        }
        return Optional.empty();
    }

    /** Returns the items of a list, the latest first. */
    public List<String> items(Request request) {
        return of(request).stream()
                .flatMap(value -> Stream.of(value.split("\\.")))
                .filter(item -> item.matches("\\w+"))
                .limit(MOST_ITEMS)
                .toList();
    }

    /** An empty value removes it. */
    public void set(Request request, String value) {
        request.answer()
                .addCookie(name(request) + "=" + value + "; Path=/; Max-Age=" + (value.isEmpty() ? 0 : LIFE_SECONDS)
                        + "; HttpOnly; SameSite=Lax"
                        + (request.arrival().secure() ? "; Secure" : ""));
    }

    /** A browser keeps a cookie for 400 days at most, and a child keeps a name for longer. */
    public static void renew(Request request) {
        for (Cookie cookie : List.of(PUPIL, NAMES, CLASSES, LANGUAGE)) {
            cookie.of(request)
                    .filter(value -> value.matches("[\\w.-]+"))
                    .ifPresent(value -> cookie.set(request, value));
        }
    }

    /** Puts an item first in a list. */
    public void add(Request request, String item) {
        set(
                request,
                Stream.concat(Stream.of(item), items(request).stream())
                        .distinct()
                        .limit(MOST_ITEMS)
                        .collect(joining(".")));
    }

    /** With the prefix, no other site of the school's domain can plant one. */
    private String name(Request request) {
        return request.arrival().secure() ? "__Host-" + name : name;
    }
}
