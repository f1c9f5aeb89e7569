package dev.parlor.web.http;

import com.google.common.primitives.Ints;
import dev.parlor.school.staff.Access;
import dev.parlor.school.staff.Rank;
import dev.parlor.school.staff.Viewer;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Checks every id in an adult's request before any page sees it. It goes by what the address and the fields call things,
 * so no page can forget to, and an address with an id that it does not know cannot be added.
 */
public record Guard(Access access) {
    private static final Map<String, Access.Subject> FOLDERS = Map.of(
            "classes",
            Access.Subject.CLASS,
            "pupils",
            Access.Subject.PUPIL,
            "sets",
            Access.Subject.SET,
            "assignments",
            Access.Subject.ASSIGNMENT,
            "rooms",
            Access.Subject.ROOM);
    private static final Map<String, Access.Subject> FIELDS = Map.of(
            "class",
            Access.Subject.CLASS,
            "also",
            Access.Subject.CLASS,
            "pupil",
            Access.Subject.PUPIL,
            "into",
            Access.Subject.PUPIL,
            "set",
            Access.Subject.SET,
            "room",
            Access.Subject.ROOM);
    private static final String ANSWER = "/teacher/answers/{match}/{number}";

    /** What is posted to a set changes it, except these. */
    private static final List<String> USES_OF_A_SET = List.of("duplicate", "give");

    @Inject
    public Guard {}

    /** Throws if a route is for teachers and has a part of which this cannot tell whose it is. */
    static void requireRule(String path, Role caller) {
        boolean limited =
                caller.rank().filter(rank -> !rank.isAtLeast(Rank.HEAD)).isPresent();
        if ((path.startsWith("/teacher") && caller.rank().isEmpty())
                || (limited
                        && path.replace("{game}/{mode}", "").contains("{")
                        && subject(path).isEmpty()
                        && !path.equals(ANSWER))) {
            throw new IllegalArgumentException("No rule says whose " + path + " is");
        }
    }

    void check(Request request, Viewer viewer) {
        if (viewer.is(Rank.HEAD)) {
            return;
        }
        String route = request.route().path();
        boolean changes = !request.isGet() && !USES_OF_A_SET.contains(request.path("action"));
        boolean inPath = route.equals(ANSWER)
                ? access.allowsAnswer(viewer, request.id("match"), Ints.saturatedCast(request.id("number")))
                : subject(route).stream()
                        .allMatch(subject -> access.allows(
                                viewer,
                                subject == Access.Subject.SET && changes ? Access.Subject.OWN_SET : subject,
                                request.id("id")));
        FormValues sent = request.sent();
        if (!inPath
                || !FIELDS.entrySet().stream()
                        .allMatch(field -> sent.numbers(field.getKey()).stream()
                                .allMatch(id -> access.allows(viewer, field.getValue(), id)))) {
            throw Refusal.notFound();
        }
    }

    private static Optional<Access.Subject> subject(String path) {
        return Optional.ofNullable(FOLDERS.get(path.replaceFirst("^/teacher/(\\w+)/\\{id}.*", "$1")));
    }
}
