package dev.parlor.web.staff;

import dev.parlor.api.InputException;
import dev.parlor.core.players.Names;
import dev.parlor.core.players.Secrets;
import dev.parlor.engine.text.SafeText;
import dev.parlor.school.passes.Passes;
import dev.parlor.school.staff.Account;
import dev.parlor.school.staff.Accounts;
import dev.parlor.web.http.Cookie;
import dev.parlor.web.http.Doorman;
import dev.parlor.web.http.Limits;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.pupil.SignIn;
import dev.parlor.web.view.Page;
import dev.parlor.web.view.StaffPage;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** How adults get in and out: by a password, an invitation, or the code that leads one room. */
public record SignInPages(Doorman doorman, SignIn children, Accounts accounts, Passes passes, Limits limits) {
    /** A member of staff's own page. */
    public record AccountPage(String title, String notice, String refusal) implements Page.Titled {}

    /** The box for the code that leads a room. */
    public record LeadPage(String title, String refusal) implements Page.Titled {}

    @Inject
    public SignInPages {}

    public void form(Request request) {
        request.show(new StaffPage(request.reader().words("web.staff.signIn"), "", "", ""));
    }

    public void signIn(Request request) {
        String name = SafeText.cut(request.field("name"), 100);
        try {
            enter(request, check(request, name));
        } catch (InputException refusal) {
            request.show(
                    new StaffPage(request.reader().words("web.staff.signIn"), name, "", request.refuse(400, refusal)));
        }
    }

    /** Looking uses nothing up, since a messenger may fetch the link before its reader does. */
    public void welcome(Request request) {
        welcome(request, "");
    }

    public void accept(Request request) {
        try {
            accounts.accept(request.field("key"), request.field("password"))
                    .ifPresentOrElse(account -> enter(request, account), () -> spent(request));
        } catch (InputException refusal) {
            welcome(request, request.refuse(400, refusal));
        }
    }

    public void signOut(Request request) {
        doorman.signOut(request);
        request.redirect("/staff");
    }

    public void account(Request request) {
        Account account = own(request);
        request.show(new AccountPage(
                account.name(), request.sent().has("changed") ? request.reader().words("web.staff.changed") : "", ""));
    }

    public void change(Request request) {
        Account account = own(request);
        try {
            if (request.has("everywhere")) {
                accounts.endSessions(account);
                signOut(request);
            } else {
                accounts.changePassword(check(request, account.name()), request.field("fresh"));
                doorman.admit(request, Passes.Kind.SESSION, account.id());
                request.redirect("/teacher/account?changed");
            }
        } catch (InputException refusal) {
            request.show(new AccountPage(account.name(), "", request.refuse(400, refusal)));
        }
    }

    public void leadForm(Request request) {
        request.show(new LeadPage(request.reader().words("web.lead.title"), ""));
    }

    public void lead(Request request) {
        limits.signInsByAddress.spend(List.of("lead", request.ip()));
        Optional<Long> room = passes.use(Passes.Kind.LEAD_CODE, Secrets.tidyCode(request.field("code")));
        if (room.isPresent()) {
            admit(request, Passes.Kind.LEADER, room.get());
            request.redirect("/teacher/rooms/" + room.get() + "/projector");
        } else {
            request.show(
                    400,
                    new LeadPage(
                            request.reader().words("web.lead.title"),
                            request.reader().words("web.lead.unknown")));
        }
    }

    /**
     * A browser in which someone has signed in before has tries of its own. Pupils share the school's address and know
     * the teachers' names, and can then use up only those of new browsers.
     */
    private Account check(Request request, String name) {
        Optional<String> browser = accounts.named(name).flatMap(account -> knownAs(request, account));
        Object tries = browser.isPresent() ? List.of(browser.get()) : Names.fold(name.strip());
        if (browser.isEmpty()) {
            limits.signInsByAddress.spend(request.ip());
        }
        limits.signIns.spend(tries);
        Account account =
                accounts.check(name, request.field("password")).orElseThrow(() -> new BadInput("web.staff.wrong"));
        limits.signIns.forget(tries);
        return account;
    }

    private void enter(Request request, Account account) {
        if (knownAs(request, account).isEmpty()) {
            Cookie.STAFF.add(request, passes.give(Passes.Kind.BROWSER, account.id()));
        }
        admit(request, Passes.Kind.SESSION, account.id());
        request.redirect("/teacher");
    }

    /** A child who is handed the device back must sign in again, which ends the adult's session. */
    private void admit(Request request, Passes.Kind kind, long subject) {
        children.signOut(request);
        doorman.admit(request, kind, subject);
    }

    private Optional<String> knownAs(Request request, Account account) {
        return Cookie.STAFF.items(request).stream()
                .filter(token -> passes.find(Passes.Kind.BROWSER, token).equals(Optional.of(account.id())))
                .findFirst();
    }

    private void welcome(Request request, String refusal) {
        String key = request.sent().get("key");
        accounts.invited(key)
                .ifPresentOrElse(
                        account -> request.show(new StaffPage(
                                request.reader().words("web.staff.welcome"), account.name(), key, refusal)),
                        () -> spent(request));
    }

    private Account own(Request request) {
        return accounts.find(request.viewer().id()).orElseThrow(Refusal::notFound);
    }

    /** Most who open a used link have set their password with it. */
    private static void spent(Request request) {
        request.show(
                404,
                new StaffPage(
                        request.reader().words("web.staff.signIn"),
                        "",
                        "",
                        request.reader().words("web.staff.spent")));
    }
}
