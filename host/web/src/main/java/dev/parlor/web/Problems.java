package dev.parlor.web;

import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.core.Log;
import dev.parlor.core.play.ServerFull;
import dev.parlor.core.storage.StoreFailure;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.web.http.Languages;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.ProblemPage;
import dev.parlor.web.view.StaffPage;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import jakarta.inject.Inject;
import java.util.NoSuchElementException;

/** Turns whatever a route throws into a status and a page that says what happened. */
record Problems(Languages languages) {
    @Inject
    Problems {}

    void explain(Exception thrown, Request request) {
        // A request may fail before its language is known.
        languages.adoptPlayers(request);
        Refusal refusal = refusal(thrown, request);
        boolean mayPass = refusal.status() == 409 || refusal.status() == 503;
        boolean canReload = mayPass && (request.isFromScript() || request.isGet());
        Language reader = request.reader();
        String home = request.isTeacher() ? "/teacher" : "/";
        if (refusal.status() == 401 && request.path().startsWith("/teacher")) {
            request.show(401, new StaffPage(reader.words("web.staff.signIn"), "", "", ""));
            return;
        }
        request.show(
                refusal.status(), new ProblemPage(reader.words("web.oops"), reader.words(refusal), canReload, home));
    }

    private static Refusal refusal(Exception thrown, Request request) {
        // Only what was thrown has the bundle for its game's texts.
        Text message = Text.literal(request.reader().words(thrown));
        if (thrown instanceof Refusal refusal) {
            return refusal;
        }

        if (thrown instanceof InputException) {
            return new Refusal(400, message);
        }
        if (thrown instanceof ServerFull) {
            return new Refusal(503, message);
        }
        if (thrown instanceof StoreFailure failure) {
            return failure.kind() == StoreFailure.Kind.CHANGED_ELSEWHERE
                    ? new Refusal(409, "web.changedElsewhere")
                    : new Refusal(503, request.isTeacher() ? message : Wording.text("web.unsaved"));
        }

        Log.warn(request.path() + " failed", thrown);
        if (thrown instanceof NoSuchElementException) {
            // What the request began with has been deleted under it.
            return new Refusal(409, "web.deletedMeanwhile");
        }
        // A game's failure may quote an answer, so a pupil is not shown its words.
        return new Refusal(
                500, thrown instanceof GameFailure && request.isTeacher() ? message : Wording.text("web.failed"));
    }
}
