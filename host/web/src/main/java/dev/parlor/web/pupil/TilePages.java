package dev.parlor.web.pupil;

import dev.parlor.core.players.Devices;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.core.players.Secrets;
import dev.parlor.core.rooms.Classroom;
import dev.parlor.school.classes.Classes;
import dev.parlor.school.classes.PicturePassword;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.web.http.Cookie;
import dev.parlor.web.http.FormValues;
import dev.parlor.web.http.Limits;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.NamePage;
import dev.parlor.web.view.Page;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Joining a class on a device, and signing in there. */
public record TilePages(
        SignIn signIn, Limits limits, Classes classes, Classroom classroom, Players players, Devices devices) {
    /** The pictures from which a pupil picks their password, with those picked so far. */
    public record PasswordPage(String title, Pupil pupil, PicturePassword picked, String room, String refusal)
            implements Page.Titled {
        @Override
        public boolean asksWho() {
            return true;
        }
    }

    @Inject
    public TilePages {}

    /** A class's QR code leads here. */
    public void join(Request request) {
        FormValues sent = request.sent();
        limits.guessesByAddress.check(request.ip());
        Optional<SchoolClass> found = classes.withCode(sent.get("code"));
        boolean isRoom = found.isEmpty() && classroom.withCode(sent.get("code")).isPresent();
        if (!isRoom) {
            signIn.signOut(request);
        }
        if (found.isPresent() && signIn.join(request, found.get())) {
            request.show(signIn.tiles(request, found.get(), sent.get("room")));
        } else if (isRoom) {
            request.redirect("/join?code=" + Secrets.tidyCode(sent.get("code")));
        } else {
            limits.guessesByAddress.spend(request.ip());
            String refusal = signIn.site().isPublic()
                    ? request.reader().words("web.class.notEnrolling")
                    : request.reader().words("web.class.unknown");
            NamePage.Try tried = new NamePage.Try("", Optional.empty(), "", false, sent.get("code"), refusal);
            request.show(400, signIn.names(request, sent.get("room")).after(tried));
        }
    }

    public void leave(Request request) {
        signIn.forget(request, request.field("code"));
        request.redirect("/");
    }

    public void next(Request request) {
        signIn.signOut(request);
        Cookie.PUPIL.set(request, "");
        request.redirect("/");
    }

    public void pictures(Request request) {
        show(request, pupil(request), List.of(), "");
    }

    /** Takes the pictures so far, and tries them once there are enough. */
    public void tryPictures(Request request) {
        Pupil pupil = pupil(request);
        PicturePassword picked = PicturePassword.of(request.sent().all("picture"));
        if (!picked.isWhole()) {
            show(request, pupil, picked.ids(), "");
            return;
        }
        // New pictures bring new tries. A try is spent first, or many sent at once would all count as one.
        PicturePassword password = classes.password(pupil);
        List<Object> tries = List.of(pupil.id(), password);
        try {
            limits.passwordsByPupil.spend(tries);
        } catch (Refusal tooMany) {
            show(request, pupil, List.of(), request.refuse(tooMany.status(), tooMany));
            return;
        }
        if (picked.equals(password)) {
            limits.passwordsByPupil.forget(tries);
            signIn.enter(request, devices.give(pupil));
        } else {
            show(request, pupil, List.of(), request.refuse(400, new BadInput("web.class.wrong")));
        }
    }

    private void show(Request request, Pupil pupil, List<String> picked, String refusal) {
        signIn.signOut(request);
        request.show(new PasswordPage(
                signIn.brief(pupil),
                pupil,
                PicturePassword.of(picked),
                request.sent().get("room"),
                refusal));
    }

    /** Only a device that has joined a class can reach its pupils. */
    private Pupil pupil(Request request) {
        return players.find(request.id("id"))
                .filter(pupil -> signIn.joined(request).stream().anyMatch(joined -> joined.id() == pupil.schoolClass()))
                .orElseThrow(Refusal::notFound);
    }
}
