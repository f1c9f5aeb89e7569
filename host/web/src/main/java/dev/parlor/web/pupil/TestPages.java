package dev.parlor.web.pupil;

import dev.parlor.api.InputException;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.players.Visitor;
import dev.parlor.school.sitting.Sittings;
import dev.parlor.web.http.Gate;
import dev.parlor.web.http.Pictures;
import dev.parlor.web.http.Request;
import dev.parlor.web.http.Role;
import dev.parlor.web.http.Sent;
import dev.parlor.web.view.MatchPage;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sitting a teacher's test. */
public record TestPages(Gate gate, Sittings sittings, Dictations dictations) {
    /** A shared tablet must be able to go to the next child, and the other two show nothing. */
    private static final List<String> ALWAYS_OPEN = List.of("/next", "/language", "/events");

    /** The next child may also scan their card or the class's code, which signs the last one out. */
    private static final Map<String, String> SCANNED = Map.of("/card", "key", "/class", "code");

    private static final Set<Role> DETAINED = Set.of(Role.PUPIL, Role.PLAYER, Role.ANYONE);

    @Inject
    public TestPages {}

    /** Leads every address of a pupil who is sitting a test to that test. */
    public void detain(Request request) {
        String route = request.route().path();
        boolean scanned =
                request.isGet() && SCANNED.containsKey(route) && request.sent().has(SCANNED.get(route));
        if (DETAINED.contains(request.route().caller()) && !ALWAYS_OPEN.contains(route) && !scanned) {
            gate.arriving(request)
                    .filter(Visitor::inTest)
                    .map(Visitor::pupil)
                    .flatMap(sittings::testOf)
                    .map(test -> "/test/" + test)
                    .filter(path -> !(request.path() + "/").startsWith(path + "/"))
                    .ifPresent(request::redirect);
        }
    }

    public void show(Request request) {
        show(request, "");
    }

    public void reply(Request request) {
        Pupil pupil = request.pupil();
        try {
            if (request.has("hand-in")) {
                if (request.has("n")) {
                    sittings.takeDraft(pupil, Sent.number(request, "n"), Sent.typed(request), request.reader());
                }
                sittings.handIn(request.id("id"), pupil);
            } else if (request.has("next")) {
                sittings.goOn(pupil);
            } else if (!request.has("draft") || !sittings.hasTimeLeft(pupil)) {
                sittings.reply(pupil, Sent.number(request, "n"), Sent.typed(request), request.reader());
            }
        } catch (InputException refusal) {
            show(request, request.reader().words(refusal));
            return;
        }
        if (request.isFromScript()) {
            show(request, "");
        } else {
            request.redirect("/test/" + request.id("id"));
        }
    }

    public void picture(Request request) {
        Pictures.send(request, sittings.look(request.pupil()));
    }

    public void sound(Request request) {
        dictations.send(request, sittings.look(request.pupil()));
    }

    private void show(Request request, String refusal) {
        long test = request.id("id");
        sittings.look(request.pupil())
                .ifPresentOrElse(
                        view -> request.show(dictations.sounded(
                                MatchPage.of(view, "/test/" + test, refusal, "/events", request.reader()), request)),
                        () -> request.redirect("/work/" + test));
    }
}
